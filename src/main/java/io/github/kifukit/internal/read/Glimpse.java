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
  /** A line shows its kind within this many bytes, and a row of KI2 its last move. */
  private static final int SHORT = 64;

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
    Charset charset = chosen != null ? chosen : UTF_8;
    String text = bytes.text(start, end, charset);
    int fault = text.indexOf('\uFFFD');
    // The last character may be cut, which counts only if no other shows the line to be UTF-8.
    boolean isWhole = fault < 0 || (fault == text.length() - 1 && end - start > text.length() + 1);
    if (chosen == null && (!isWhole || text.indexOf('\u001B') >= 0)) {
      charset = isWhole ? Charset.forName("ISO-2022-JP") : Encodings.SHIFT_JIS;
      text = bytes.text(start, end, charset);
    }
    return new Glimpse(bytes, grammar, offset, start, end, charset, text);
  }

  /** Returns the same line, decoded otherwise. */
  public Glimpse in(Charset other) {
    return new Glimpse(bytes, grammar, offset, start, end, other, bytes.text(start, end, other));
  }

  /** Returns more of the same line, from its first token again. */
  public Glimpse longer() {
    int far = bytes.find(start, start + LONG, '\n', '\r', '\r');
    String more = bytes.at(start) == ByteWindow.NONE ? text : bytes.text(start, far, charset);
    return new Glimpse(bytes, grammar, offset, start, far, charset, more);
  }

  int offset() {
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
