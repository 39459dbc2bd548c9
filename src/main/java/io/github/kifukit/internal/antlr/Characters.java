package io.github.kifukit.internal.antlr;

import static org.antlr.v4.runtime.Token.EOF;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** A whole text in one array. Indexes count UTF-16 units. */
public class Characters implements CharStream {
  protected final char[] array;
  protected int length;
  int position;

  public Characters(String text) {
    this(text.toCharArray(), text.length());
  }

  protected Characters(char[] array, int length) {
    this.array = array;
    this.length = length;
  }

  /** Whether there is a character at {@code index}. */
  public final boolean reaches(int index) {
    return index < length;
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

  @Override
  public String getSourceName() {
    return "text";
  }
}
