package io.github.kifukit.internal.write;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an emitter needs to know of the file that it writes, and what it could not put there. */
public final class Target {
  private final String format;
  private final Charset charset;
  private final boolean nameSaysOtherwise;
  private final Set<Loss> losses = EnumSet.noneOf(Loss.class);

  /**
   * {@code nameSaysOtherwise}: whether the file's name would make a reader expect another charset.
   */
  public Target(String format, Charset charset, boolean nameSaysOtherwise) {
    this.format = format;
    this.charset = charset;
    this.nameSaysOtherwise = nameSaysOtherwise;
  }

  public String format() {
    return format;
  }

  public String encoding() {
    return Encodings.nameOf(charset);
  }

  /** Returns the encoding if the file has to declare it. */
  public @Nullable String declaredEncoding() {
    return nameSaysOtherwise ? encoding() : null;
  }

  /** Whether the file's encoding has every character of a text. */
  boolean canEncode(String text) {
    return charset.newEncoder().canEncode(text);
  }

  public void loseIf(boolean lost, Loss loss) {
    if (lost) {
      losses.add(loss);
    }
  }

  public Set<Loss> losses() {
    return losses;
  }

  public WriteException cannotHold(String what) {
    return new WriteException(format + " cannot hold " + what);
  }

  public WriteException cannotHold(Ending ending, Color mover) {
    return cannotHold("this ending with " + mover + " to move: " + ending);
  }

  /** Returns the start of a shogi record, and refuses any other. */
  public Position shogiStart(GameRecord record) {
    if (record.start() instanceof Start.Shogi shogi) {
      return shogi.position();
    }
    throw new WriteException(
        format
            + " is a shogi format, and this is "
            + (record.start() instanceof Start.Go ? "a game of Go" : "another game")
            + "; only SGF can hold it");
  }

  /** Returns text that has to stay on one line. */
  public String oneLine(String text, String what) {
    if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
      throw cannotHold("the line break in " + what + " " + Terminal.quote(text));
    }
    return text;
  }

  /** Returns a header's value as a line-based format reads it back. */
  public String headerValue(String value) {
    String stripped = Japanese.strip(oneLine(value, "the header"));
    loseIf(stripped.length() != value.length(), Loss.HEADER_LAYOUT);
    return stripped;
  }

  /** Returns a time in whole seconds. */
  public long seconds(long millis) {
    loseIf(millis % 1000 != 0, Loss.FRACTIONS_OF_SECONDS);
    return millis / 1000;
  }
}
