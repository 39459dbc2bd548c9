package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The node of a shogi game that some analysis is about.
 *
 * @param before the position before the node's move
 * @param previous where the move before that one ended
 * @param move the node's move; null at the root and at an ending
 */
public record ShogiPlace(Position before, @Nullable Square previous, @Nullable ShogiMove move) {
  /** Returns a board with the position that the analysis is about. */
  Board board() {
    Board board = new Board(before);
    if (move != null) {
      board.play(move);
    }
    return board;
  }

  /** Returns the square that 同 stands for in that position. */
  @Nullable Square lastSquare() {
    return move == null ? previous : move.to();
  }

  /** Turns black's view into that of the side that moved, or back. */
  int inOtherView(int score) {
    return move == null ? score : move.color().sign() * score;
  }

  /** Whether a line starts from the position before the node, with another move than its own. */
  boolean isReplacedBy(List<Forecast> steps) {
    ShogiMove first = firstMoveBefore(steps);
    return first != null && !first.equals(move);
  }

  private @Nullable ShogiMove firstMoveBefore(List<Forecast> steps) {
    return move == null || steps.isEmpty() ? null : steps.get(0).playableIn(before, previous);
  }

  /** Whether a line starts with the node's own move. */
  boolean repeatsOwnMove(List<Forecast> steps) {
    return move != null && move.equals(firstMoveBefore(steps));
  }
}
