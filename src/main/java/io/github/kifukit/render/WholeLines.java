package io.github.kifukit.render;

import java.io.Writer;
import java.util.function.Consumer;

/** Collects the many short pieces of a document, and passes them on in parts of whole lines. */
final class WholeLines extends Writer {
  private static final int PART = 1 << 18;

  private final StringBuilder text = new StringBuilder();
  private final Consumer<String> out;

  WholeLines(Consumer<String> out) {
    this.out = out;
  }

  @Override
  public void write(String piece) {
    text.append(piece);
    int lineEnd = text.length() < PART ? -1 : piece.lastIndexOf('\n');
    if (lineEnd >= 0) {
      passOn(text.length() - piece.length() + lineEnd + 1);
    }
  }

  @Override
  public void write(char[] piece, int start, int length) {
    write(new String(piece, start, length));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    passOn(text.length());
  }

  private void passOn(int length) {
    if (length > 0) {
      out.accept(text.substring(0, length));
      text.delete(0, length);
    }
  }
}
