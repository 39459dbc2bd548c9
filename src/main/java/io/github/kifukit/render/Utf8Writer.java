package io.github.kifukit.render;

import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.write.Output;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Encodes the many short pieces of a document as they come, and its long texts only once. */
final class Utf8Writer extends Sink {
  /** JMustache hands a writer nothing but text, so a picture has to pass for that. */
  record AsText(SafeXml xml) implements CharSequence {
    @Override
    public int length() {
      return toString().length();
    }

    @Override
    public char charAt(int index) {
      return toString().charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return toString().substring(start, end);
    }

    @Override
    public String toString() {
      return xml.toString();
    }
  }

  private final Output bytes;
  private final LongTexts longTexts;

  Utf8Writer(Output bytes, LongTexts longTexts) {
    this.bytes = bytes;
    this.longTexts = longTexts;
  }

  @Override
  public Writer append(@Nullable CharSequence piece) throws IOException {
    if (piece instanceof AsText passing) {
      passing.xml.text().writeTo(bytes);
    } else {
      write(piece instanceof String text ? text : String.valueOf(piece));
    }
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
  Runnable prepare(Consumer<Sink> part) {
    byte[] utf8 = Output.utf8(own -> part.accept(new Utf8Writer(own, longTexts)));
    return () -> bytes.appendUtf8(utf8);
  }
}
