package io.github.kifukit.render;

import java.io.Writer;
import java.util.function.Consumer;

/** Takes the text of a template, whose parts may be made on other threads. */
abstract class Sink extends Writer {
  /** Has a part written on the calling thread. Running the result adds its text to this sink. */
  abstract Runnable prepare(Consumer<Sink> part);

  @Override
  public abstract void write(String piece);

  @Override
  public void write(char[] piece, int start, int length) {
    write(new String(piece, start, length));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
