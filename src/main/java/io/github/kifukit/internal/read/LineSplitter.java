package io.github.kifukit.internal.read;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Splits a format of lines. A {@link Boundary} says what each line means for the current game. */
final class LineSplitter extends Splitter {
  private final Grammar<?> grammar;
  private final Supplier<Boundary> boundaries;

  /** A declaration holds for the later games of its file too, up to the next one. */
  private @Nullable String declaration;

  LineSplitter(@Nullable Charset custom, Grammar<?> grammar, Supplier<Boundary> boundaries) {
    super(custom);
    this.grammar = grammar;
    this.boundaries = boundaries;
  }

  @Override
  protected Cut cut(ByteWindow bytes, @Nullable Charset chosen) {
    Boundary boundary = boundaries.get();
    int end = findEnd(bytes, boundary, chosen);
    String own = boundary.declarationBefore(end);
    Cut cut = new Cut(end, own != null ? own : declaration);
    if (own != null && bytes.at(end) != ByteWindow.NONE) {
      // An encoding that this Java lacks costs only the game that names it.
      declaration = Encodings.named(own).isPresent() ? own : null;
    }
    return cut;
  }

  private int findEnd(ByteWindow bytes, Boundary boundary, @Nullable Charset chosen) {
    Glimpse line = new Glimpse(bytes, grammar, chosen);
    int at = 0;
    while (true) {
      int start = boundary.isHolding() ? at : boundary.skipRoutine(bytes, at);
      int first = bytes.at(start);
      for (at = start; first == ' ' || first == '\n' || first == '\r' || first == ','; ) {
        start = first == ' ' ? start : at + 1;
        first = bytes.at(++at);
      }
      if (first == ByteWindow.NONE) {
        return boundary.isHolding() && boundary.heldLinesAreAGame() ? boundary.heldFrom() : at;
      }
      int separator = boundary.separatorAfter(first);
      line.moveTo(start, at, separator);
      if (boundary.startsNextGame(line)) {
        return boundary.isHolding() ? boundary.heldFrom() : start;
      }
      if (boundary.isHolding()) {
        int horizon = boundary.heldFrom() + ByteWindow.LOOK_AHEAD;
        at = bytes.find(at, horizon, '\n', '\r', separator);
        if (at >= horizon && boundary.heldLinesAreAGame()) {
          return boundary.heldFrom();
        } else if (at >= horizon) {
          boundary.release();
        }
      }
      at = bytes.find(at, Integer.MAX_VALUE, '\n', '\r', separator);
    }
  }
}
