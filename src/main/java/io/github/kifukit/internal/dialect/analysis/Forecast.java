package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import org.jspecify.annotations.Nullable;

/** One item of the line that follows a score. */
sealed interface Forecast {
  /** A move, which means something only in a position. */
  @FunctionalInterface
  non-sealed interface Play extends Forecast {
    /**
     * Returns the move, where 同 stands for {@code previous}.
     *
     * @throws IllegalArgumentException if the text fits no move of the side to move
     */
    ShogiMove in(PositionView position, @Nullable Square previous);
  }

  /** How many positions were searched, which CSA puts after the moves. */
  record NodeCount(long nodes) implements Forecast {}

  /** Anything else, such as 投了 or a pass. The line cannot be followed past it. */
  enum Other implements Forecast {
    OTHER
  }
}
