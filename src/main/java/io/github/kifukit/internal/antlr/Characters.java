package io.github.kifukit.internal.antlr;

import java.nio.CharBuffer;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** Text in one array, which grows as the lexer reaches its end. Indexes count UTF-16 units. */
public abstract class Characters implements CharStream {
  protected char[] array = new char[0];
  protected int length;
  int position;

  /**
   * Whether no more text can come. A lexer's loop then never calls {@link #fill}, which the JIT
   * compiler would inline at the cost of what the loop really needs.
   */
  protected boolean isComplete;

  /** Appends more text; false at the end of the input. */
  protected abstract boolean fill();

  /** Whether there is a character at {@code index}, after reading on as far as needed. */
  public final boolean reaches(int index) {
    while (index >= length) {
      if (isComplete || !fill()) {
        return false;
      }
    }
    return true;
  }

  public final char charAt(int index) {
    return array[index];
  }

  public final char firstOf(Token token) {
    return array[token.getStartIndex()];
  }

  public final String text(int start, int end) {
    return new String(array, start, end - start);
  }

  /** Returns a token's text without its first {@code skipped} characters. */
  public final String text(Token token, int skipped) {
    return text(token.getStartIndex() + skipped, token.getStopIndex() + 1);
  }

  /** Returns a view of up to {@code count} characters. */
  public final CharSequence window(int start, int count) {
    reaches(start + count - 1);
    return CharBuffer.wrap(array, start, Math.min(count, length - start));
  }

  /** Returns the index of the line break after {@code index}, or the end of the text. */
  public final int endOfLine(int index) {
    while (reaches(index) && array[index] != '\n' && array[index] != '\r') {
      index++;
    }
    return index;
  }

  @Override
  public final int LA(int offset) {
    if (offset != 1) {
      throw new UnsupportedOperationException("a lexer looks at one character");
    }
    if (!reaches(position)) {
      return EOF;
    }
    char c = array[position];
    return Character.isHighSurrogate(c) && reaches(position + 1)
        ? Character.codePointAt(array, position, length)
        : c;
  }

  @Override
  public final void consume() {
    int codePoint = LA(1);
    position += Character.charCount(codePoint);
  }

  @Override
  public final int index() {
    return position;
  }

  @Override
  public final void seek(int index) {
    position = index;
  }

  @Override
  public final int size() {
    return length;
  }

  @Override
  public final int mark() {
    return -1;
  }

  @Override
  public final void release(int marker) {}

  @Override
  public final String getText(Interval interval) {
    return text(interval.a, Math.min(interval.b + 1, length));
  }
}
