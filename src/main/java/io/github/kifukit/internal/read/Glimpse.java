package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import java.nio.charset.Charset;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line, as the format's own lexer reads it before the game's encoding is known. It
 * is decoded as UTF-8 where it is valid in that, and else as Shift_JIS.
 */
public final class Glimpse {
  /**
   * A line shows its kind within the first count of bytes, and all that a splitter asks within the
   * second.
   */
  private static final int SHORT = 42;

  private static final int LONG = 1 << 10;

  private final ByteWindow bytes;
  private final Grammar<?> grammar;
  private final int offset;
  private final int start;
  private final int end;
  private final Charset charset;
  private final String text;
  private final Scanner scanner;
  private Token token;

  private Glimpse(
      ByteWindow bytes,
      Grammar<?> grammar,
      int offset,
      int start,
      int end,
      Charset charset,
      String text) {
    this.bytes = bytes;
    this.grammar = grammar;
    this.offset = offset;
    this.start = start;
    this.end = end;
    this.charset = charset;
    this.text = text;
    scanner = grammar.scan(new Characters(text));
    token = scanner.next();
  }

  /** Looks at the line that is at {@code offset}, from the first byte that is no blank. */
  static Glimpse of(
      ByteWindow bytes,
      int offset,
      int first,
      int separator,
      Grammar<?> grammar,
      @Nullable Charset chosen) {
    int start = bytes.hasByteOrderMarkAt(first) ? first + 3 : first;
    int end = bytes.find(start, start + SHORT, '\n', '\r', separator);
    // Most characters of Shift_JIS start with a byte with which none of UTF-8 does.
    Charset charset =
        chosen != null ? chosen : bytes.at(start) >> 6 == 2 ? Encodings.SHIFT_JIS : UTF_8;
    String text = bytes.text(start, end, charset);
    if (chosen == null && charset.equals(UTF_8)) {
      int fault = text.indexOf('\uFFFD');
      // The last character may be cut, if another shows the line to be UTF-8.
      boolean fits = fault < 0 || (fault == text.length() - 1 && end - start > text.length() + 1);
      if (!fits || text.indexOf('\u001B') >= 0) {
        charset = fits ? Charset.forName("ISO-2022-JP") : Encodings.SHIFT_JIS;
        text = bytes.text(start, end, charset);
      }
    }
    return new Glimpse(bytes, grammar, offset, start, end, charset, text);
  }

  /** Returns the same line, decoded otherwise. */
  public Glimpse in(Charset other) {
    return new Glimpse(bytes, grammar, offset, start, end, other, bytes.text(start, end, other));
  }

  /** Returns more of the same line, from its first token again. */
  public Glimpse longer() {
    return longerAt(start);
  }

  /** Returns much of the line at an index, which is in the same encoding as this one. */
  public Glimpse longerAt(int index) {
    boolean isKept = bytes.at(index) != ByteWindow.NONE;
    int far = isKept ? bytes.find(index, index + LONG, '\n', '\r', '\r') : index;
    return new Glimpse(
        bytes, grammar, offset, index, far, charset, isKept ? bytes.text(index, far, charset) : "");
  }

  public int offset() {
    return offset;
  }

  public Charset charset() {
    return charset;
  }

  public String text() {
    return text;
  }

  public boolean hasByteOrderMark() {
    return bytes.hasByteOrderMarkAt(offset);
  }

  /** Returns the type of the current token, which at first is the line's first; EOF for none. */
  public int type() {
    return token.getType();
  }

  public String tokenText() {
    return token.getText();
  }

  /** Goes to the next token, and returns its type. */
  public int advance() {
    token = scanner.next();
    return token.getType();
  }

  /** Whether the lexer has skipped a token of a type since this was last asked. */
  public boolean hasSkipped(int type) {
    return scanner.hasSkipped(type);
  }
}
