package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.decode.GameBytes;
import io.github.kifukit.record.Span;
import java.nio.CharBuffer;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The text of one game, or of a pattern, and where it stands in its input. */
public final class Source extends Characters {
  private final String name;
  private final int line;
  private final int column;
  private final boolean endsInput;
  private final Limits limits;

  /** Goes on from one part to the next, so that many parts cost one pass over the text. */
  private @Nullable Locator ofParts;

  /** Takes a whole input. */
  public Source(String name, String text, Limits limits) {
    this(name, CharBuffer.wrap(text.toCharArray()), 1, 1, true, limits);
  }

  Source(String name, GameBytes game, CharBuffer text, Limits limits) {
    this(name, text, game.line(), game.column(), game.isLast(), limits);
  }

  private Source(
      String name, CharBuffer text, int line, int column, boolean endsInput, Limits limits) {
    super(text.array(), text.limit());
    this.name = name;
    this.line = line;
    this.column = column;
    this.endsInput = endsInput;
    this.limits = limits;
  }

  /** Returns a token of this text, for another grammar to read. Ask in the text's order. */
  public Source part(Token token) {
    if (ofParts == null) {
      ofParts = locator();
    }
    Span place = ofParts.spans(new int[] {token.getStartIndex(), token.getStopIndex()}).get(0);
    CharBuffer text = CharBuffer.wrap(token.getText().toCharArray());
    return new Source(name, text, place.line(), place.column(), true, limits);
  }

  /** Returns the exception for a text whose first mistake ends the reading, such as a pattern. */
  public ReadException mistake(Token token, String message) {
    return mistake(Kind.UNREADABLE, token.getStartIndex(), message);
  }

  public ReadException mistake(Kind kind, int offset, String message) {
    return new ReadException(List.of(errorAt(kind, offset, message)));
  }

  Diagnostic errorAt(Kind kind, int offset, String message) {
    return locator().locate(offset, Diagnostic.Severity.ERROR, kind, message);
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

  Limits limits() {
    return limits;
  }

  @Override
  public String getSourceName() {
    return name;
  }
}
