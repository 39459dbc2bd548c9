package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.antlr.v4.runtime.Lexer;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line, as the format's own lexer reads it before the game's encoding is known. It
 * is decoded as UTF-8 where it is valid in that, and else as Shift_JIS. One glimpse goes from line
 * to line, because a new one for each would cost reading KIF a tenth of its time.
 */
public final class Glimpse extends Characters {
  /** A line shows its kind within this many bytes. */
  private static final int SHORT = 42;

  /** A declaration, or a row of KI2's moves, has no more than this many. */
  private static final int LONG = 256;

  private static final int ESCAPE = 0x1B;

  private final ByteWindow bytes;
  private final @Nullable Charset chosen;
  private final CharBuffer chars = CharBuffer.wrap(array);
  private final Scanner scanner;
  private final CharsetDecoder utf8 = UTF_8.newDecoder();
  private CharsetDecoder decoder = utf8;
  private @Nullable CharsetDecoder other;
  private int offset;
  private int start;
  private int end;
  private int tokenStart;
  private int type;

  Glimpse(ByteWindow bytes, Grammar<?> grammar, @Nullable Charset chosen) {
    super(new char[LONG], 0);
    this.bytes = bytes;
    this.chosen = chosen;
    scanner = grammar.scan(this);
  }

  /** Looks at the line that is at {@code offset}, from the first byte that is no blank. */
  void moveTo(int offset, int first, int separator) {
    this.offset = offset;
    start = bytes.hasByteOrderMarkAt(first) ? first + 3 : first;
    end = bytes.find(start, start + SHORT, '\n', '\r', separator);
    decodeAndScan();
  }

  /** Looks at more of the same line, from its first token again. */
  public Glimpse widen() {
    return widenAt(start);
  }

  /** Looks at much of an earlier line in place of this one, which keeps its offset. */
  public Glimpse widenAt(int index) {
    start = index;
    end = bytes.find(index, index + LONG, '\n', '\r', '\r');
    decodeAndScan();
    return this;
  }

  private void decodeAndScan() {
    if (chosen != null) {
      decode(chosen);
    } else if (!decode(UTF_8)) {
      decode(Encodings.SHIFT_JIS);
    } else if (length == end - start && bytes.find(start, end, ESCAPE, ESCAPE, ESCAPE) < end) {
      // Only a line without any byte beyond ASCII can be mail's Japanese.
      decode(Charset.forName("ISO-2022-JP"));
    }
    scanAnew();
  }

  /** Reads the same bytes in another encoding. */
  public void retryIn(Charset charset) {
    decode(charset);
    scanAnew();
  }

  /** Decodes up to the first fault, and returns whether there is none but a cut last character. */
  private boolean decode(Charset charset) {
    if (!charset.equals(UTF_8) && (other == null || !other.charset().equals(charset))) {
      other = charset.newDecoder();
    }
    decoder = other == null || charset.equals(UTF_8) ? utf8 : other;
    ByteBuffer input = bytes.view(start, end);
    boolean isValid = !decoder.reset().decode(input, chars.clear(), false).isError();
    length = chars.position();
    return isValid;
  }

  private void scanAnew() {
    scanner.restartAt(0);
    advance();
  }

  public int offset() {
    return offset;
  }

  public Charset charset() {
    return decoder.charset();
  }

  public String text() {
    return text(0, length);
  }

  public boolean startsWith(char sign) {
    return length > 0 && array[0] == sign;
  }

  public boolean hasByteOrderMark() {
    return bytes.hasByteOrderMarkAt(offset);
  }

  /** Returns the type of the current token, which at first is the line's first; EOF for none. */
  public int type() {
    return type;
  }

  public String tokenText() {
    return tokenTextWithout(0);
  }

  /** Returns the token's text without that many characters at its end. */
  public String tokenTextWithout(int last) {
    return text(tokenStart, scanner.end() - last);
  }

  /** Goes to the next token, and returns its type. */
  public int advance() {
    do {
      tokenStart = scanner.end();
      type = scanner.match(tokenStart);
    } while (type == Lexer.SKIP);
    return type;
  }

  /** Whether the lexer has skipped a token of a type since this was last asked. */
  public boolean hasSkipped(int skipped) {
    return scanner.hasSkipped(skipped);
  }
}
