package io.github.kifukit.render;

import io.github.kifukit.internal.write.Output;
import java.io.OutputStream;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Encodes the many short pieces of a document as they come, and its long texts only once. */
final class Utf8Writer extends Writer {
  private final Output bytes;
  private final LongTexts longTexts;

  Utf8Writer(OutputStream out, LongTexts longTexts) {
    bytes = Output.to(out);
    this.longTexts = longTexts;
  }

  @Override
  public Writer append(@Nullable CharSequence piece) {
    write(String.valueOf(piece));
    return this;
  }

  @Override
  public void write(String piece) {
    byte[] known = longTexts.bytesOf(piece);
    if (known == null) {
      bytes.append(piece);
    } else {
      bytes.appendUtf8(known);
    }
  }

  @Override
  public void write(char[] piece, int start, int length) {
    write(new String(piece, start, length));
  }

  @Override
  public void flush() {
    bytes.flush();
  }

  @Override
  public void close() {
    flush();
  }
}
