package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import org.jspecify.annotations.Nullable;

/** One item of the line that follows a score. */
sealed interface Forecast {
  /** Returns the move that this stands for in a position, if it can be carried out there. */
  default @Nullable ShogiMove playableIn(PositionView position, @Nullable Square previous) {
    // The first move of each line is tried out of turn, which is too often for an exception.
    if (!(this instanceof Play play) || play.mover() == position.sideToMove().opponent()) {
      return null;
    }
    try {
      ShogiMove move = play.in(position, previous);
      return position.obstacleTo(move).isEmpty() ? move : null;
    } catch (IllegalArgumentException fitsNoMove) {
      return null;
    }
  }

  /** A move, which means something only in a position. */
  non-sealed interface Play extends Forecast {
    /** Returns who plays it, if the text says. */
    @Nullable Color mover();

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
