package io.github.kifukit.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects the many short pieces of a document, and passes them on in parts of whole lines. */
final class WholeLines extends Sink {
  /** Short parts stay in the processor's cache, and most are ASCII, which is quick to encode. */
  private static final int PART = 1 << 13;

  private static final int ROOM = PART + PART / 8;

  private StringBuilder text = new StringBuilder(ROOM);
  private final Consumer<String> out;

  WholeLines(Consumer<String> out) {
    this.out = out;
  }

  @Override
  public void write(String piece) {
    if (piece.length() >= PART && text.isEmpty() && piece.endsWith("\n")) {
      out.accept(piece);
      return;
    }
    text.append(piece);
    int lineEnd = text.length() < PART ? -1 : piece.lastIndexOf('\n');
    if (lineEnd >= 0) {
      passOn(text.length() - piece.length() + lineEnd + 1);
    }
  }

  @Override
  Runnable prepare(Consumer<Sink> part) {
    List<String> pieces = new ArrayList<>();
    try (WholeLines lines = new WholeLines(pieces::add)) {
      part.accept(lines);
    }
    return () -> pieces.forEach(this::write);
  }

  @Override
  public void close() {
    passOn(text.length());
  }

  private void passOn(int length) {
    if (length > 0) {
      out.accept(text.substring(0, length));
      // A builder that has held one wide character would keep two bytes for each ever after.
      text = new StringBuilder(ROOM).append(text.substring(length));
    }
  }
}
