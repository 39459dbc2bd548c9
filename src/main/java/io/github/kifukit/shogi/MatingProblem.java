package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A solution of a mating problem (詰将棋), judged by the rules that problems add to the game's: every
 * attacking move checks, and the attacker's hand ends up empty. Immutable.
 */
public final class MatingProblem {
  private final List<Integer> movesWithoutCheck = new ArrayList<>();
  private final List<PieceType> leftInHand = new ArrayList<>();

  private MatingProblem(Position start, List<ShogiMove> solution, Color attacker) {
    Board board = new Board(start);
    for (int i = 0; i < solution.size(); i++) {
      board.play(solution.get(i));
      if (solution.get(i).color() == attacker && !board.inCheck()) {
        movesWithoutCheck.add(i);
      }
    }
    for (PieceType type : PieceType.IN_HAND) {
      leftInHand.addAll(Collections.nCopies(board.inHand(attacker, type), type));
    }
  }

  /**
   * Judges a solution, whose last move is the attacker's. Empty if there are no moves, or the start
   * is not set like a problem: there only the defender has a king, or it {@link #holdsTheRest}.
   *
   * @throws IllegalArgumentException if a move cannot be carried out
   */
  public static Optional<MatingProblem> of(Position start, List<ShogiMove> solution) {
    if (solution.isEmpty()) {
      return Optional.empty();
    }
    Color attacker = solution.get(solution.size() - 1).color();
    Color defender = attacker.opponent();
    boolean hasLoneKing = start.kingOf(attacker).isEmpty() && start.kingOf(defender).isPresent();
    return hasLoneKing || holdsTheRest(start, defender)
        ? Optional.of(new MatingProblem(start, solution, attacker))
        : Optional.empty();
  }

  /** Returns the indexes in the solution of the attacker's moves that give no check. */
  public List<Integer> movesWithoutCheck() {
    return List.copyOf(movesWithoutCheck);
  }

  /** Returns the pieces that the attacker still holds at the end (駒余り). */
  public List<PieceType> leftInHand() {
    return List.copyOf(leftInHand);
  }

  /**
   * Whether a side defends in a mating problem, and so holds every piece that is nowhere else. The
   * attacker then has no king, or else the defender has more in hand than a game ever gives.
   */
  public static boolean holdsTheRest(Position position, Color color) {
    int held = 0;
    for (PieceType type : PieceType.IN_HAND) {
      held += position.inHand(color, type);
    }
    boolean hasLoneKing = position.kingOf(color.opponent()).isEmpty();
    return position.kingOf(color).isPresent()
        && held >= (hasLoneKing ? 1 : 20)
        && PieceType.IN_HAND.stream().allMatch(type -> position.count(type) == type.inSet());
  }
}
