package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.decode.GameBytes;
import java.nio.CharBuffer;

/** The text of one game, or of a pattern, and where it stands in its input. */
public final class Source extends Characters {
  private final String name;
  private final int line;
  private final int column;
  private final boolean endsInput;
  private final Limits limits;

  /** Takes a whole input. */
  public Source(String name, String text, Limits limits) {
    super(text);
    this.name = name;
    this.line = 1;
    this.column = 1;
    this.endsInput = true;
    this.limits = limits;
  }

  Source(String name, GameBytes game, CharBuffer text, Limits limits) {
    super(text.array(), text.limit());
    this.name = name;
    this.line = game.line();
    this.column = game.column();
    this.endsInput = game.isLast();
    this.limits = limits;
  }

  private Source(Source whole, Diagnostic place, String text) {
    super(text);
    this.name = whole.name;
    this.line = place.line();
    this.column = place.column();
    this.endsInput = true;
    this.limits = whole.limits;
  }

  /** Returns a piece of this text that begins at an offset, for another grammar to read. */
  public Source part(int offset, String text) {
    return new Source(
        this, Mistakes.at(this, Diagnostic.Kind.UNREADABLE, offset, "").error(), text);
  }

  /** Returns a view of the whole text. */
  public CharBuffer all() {
    return CharBuffer.wrap(array, 0, size());
  }

  /** Whether no game follows in the input. */
  public boolean endsInput() {
    return endsInput;
  }

  Locator locator() {
    return new Locator(this, line, column);
  }

  public Limits limits() {
    return limits;
  }

  @Override
  public String getSourceName() {
    return name;
  }
}
