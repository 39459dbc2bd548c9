package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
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
    return move != null && move.color() == Color.WHITE ? -score : score;
  }

  /** Whether a line starts from the position before the node, with another move than its own. */
  boolean isReplacedBy(List<Forecast> steps) {
    ShogiMove first = firstMoveBefore(steps);
    return first != null && !first.equals(move);
  }

  private @Nullable ShogiMove firstMoveBefore(List<Forecast> steps) {
    return move == null || steps.isEmpty() ? null : playable(steps.get(0), before, previous);
  }

  /** Returns how many moves and other words a line has, beside the node's own move at its start. */
  long lengthOf(List<Forecast> steps) {
    return steps.stream().filter(step -> !(step instanceof Forecast.NodeCount)).count()
        - ownMoves(steps);
  }

  private int ownMoves(List<Forecast> steps) {
    return move != null && move.equals(firstMoveBefore(steps)) ? 1 : 0;
  }

  /** Follows a line as far as it can be played, leaving out the node's own move at its start. */
  List<ShogiMove> follow(List<Forecast> steps) {
    if (steps.isEmpty()) {
      return List.of();
    }
    Board board = board();
    Square last = lastSquare();
    List<ShogiMove> line = new ArrayList<>();
    for (Forecast step : steps.subList(ownMoves(steps), steps.size())) {
      ShogiMove next = playable(step, board, last);
      if (next == null || board.violationOf(next).isPresent()) {
        break;
      }
      board.play(next);
      line.add(next);
      last = next.to();
    }
    return line;
  }

  private static @Nullable ShogiMove playable(
      Forecast step, PositionView position, @Nullable Square last) {
    try {
      ShogiMove next = step instanceof Forecast.Play play ? play.in(position, last) : null;
      return next != null && position.obstacleTo(next).isEmpty() ? next : null;
    } catch (IllegalArgumentException fitsNoMove) {
      return null;
    }
  }
}
