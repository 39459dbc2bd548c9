package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say at the end of a line of play, whatever its record claims. Immutable.
 *
 * <pre>{@code
 * Verdicts verdicts = Verdicts.after(start, moves);
 * if (verdicts.isRepetition() && verdicts.perpetualCheckBy().isEmpty()) {
 *   System.out.println("a draw");
 * }
 * }</pre>
 */
public final class Verdicts {
  /** The two ways to count an entering-king declaration. */
  public enum DeclarationRule {
    /** Professional play: 31 points win, 24 to 30 draw. */
    POINTS_24,
    /** Amateur and computer play: black needs 28 points, and white 27. */
    POINTS_27
  }

  /** How a declaration turns out for the side that makes it. */
  public enum Outcome {
    WIN,
    DRAW,
    LOSS
  }

  private static final int OCCURRENCES_THAT_END_A_GAME = 4;
  private static final int PIECES_TO_DECLARE = 10;
  private static final int POINTS_OF_A_SET = 54;
  private static final int LAST_RANK_OF_CAMP = 3;

  private final Position position;
  private final int occurrences;
  private final @Nullable Color perpetualChecker;

  private Verdicts(Position position, int occurrences, @Nullable Color perpetualChecker) {
    this.position = position;
    this.occurrences = occurrences;
    this.perpetualChecker = perpetualChecker;
  }

  /**
   * Judges the position after some moves, which may be none. Takes time in proportion to their
   * number.
   *
   * @throws IllegalArgumentException if a move cannot be carried out
   */
  public static Verdicts after(PositionView start, List<ShogiMove> moves) {
    Board board = new Board(start);
    moves.forEach(board::play);
    Position last = board.position();
    long key = board.key();
    int occurrences = 1;
    Color checker = null;
    // By side: whether each of its moves, from here to the end, gave check.
    boolean[] alwaysChecked = {true, true};
    for (int i = moves.size() - 1; i >= 0; i--) {
      alwaysChecked[moves.get(i).color().ordinal()] &= board.inCheck();
      board.undo();
      if (board.key() == key && ++occurrences == OCCURRENCES_THAT_END_A_GAME) {
        checker = alwaysChecked[0] ? Color.BLACK : alwaysChecked[1] ? Color.WHITE : null;
      }
    }
    return new Verdicts(last, occurrences, checker);
  }

  /** Returns the position that is judged. */
  public Position position() {
    return position;
  }

  /** Whether the side to move is in check and has no legal move. */
  public boolean isMate() {
    return position.inCheck() && position.legalMoves().isEmpty();
  }

  /**
   * Returns an answer to the check that is more than a futile block (無駄合), which mating problems
   * leave out. A block is futile if the attacker takes it and mates again. Empty without a check.
   */
  public Optional<ShogiMove> defence() {
    return position.inCheck() ? new Defences(position).first() : Optional.empty();
  }

  /** Returns how often the position has stood in the line, with the same side to move. */
  public int occurrences() {
    return occurrences;
  }

  /** Whether the position stands for the fourth time, which ends the game (千日手). */
  public boolean isRepetition() {
    return occurrences >= OCCURRENCES_THAT_END_A_GAME;
  }

  /** Returns the side that loses a repetition, because each of its moves in it gave check. */
  public Optional<Color> perpetualCheckBy() {
    return Optional.ofNullable(perpetualChecker);
  }

  /**
   * Counts a side's pieces for an impasse (持将棋), where fewer than 24 points lose. A rook or a
   * bishop is 5 points, and any other piece but the king is 1. White gets the pieces of its
   * handicap.
   */
  public int impassePoints(Color color) {
    return pointsUpToRank(color, 9) + handicapPoints(color);
  }

  /** Like {@link #impassePoints}, but of the board only the opponent's camp counts. */
  public int declarationPoints(Color color) {
    return pointsUpToRank(color, LAST_RANK_OF_CAMP) + handicapPoints(color);
  }

  /** Whether a side's king stands in the opponent's camp (入玉). */
  public boolean hasEntered(Color color) {
    return position
        .kingOf(color)
        .filter(king -> king.rankFor(color) <= LAST_RANK_OF_CAMP)
        .isPresent();
  }

  /**
   * Judges a declaration by the side to move (入玉宣言). Besides the points, it needs its king and ten
   * other pieces in the opponent's camp, and must not be in check. A false declaration loses.
   */
  public Outcome declaration(DeclarationRule rule) {
    Color side = position.sideToMove();
    if (!hasEntered(side) || position.inCheck() || piecesInCamp(side) < PIECES_TO_DECLARE) {
      return Outcome.LOSS;
    }
    int points = declarationPoints(side);
    if (rule == DeclarationRule.POINTS_27) {
      return points >= (side == Color.BLACK ? 28 : 27) ? Outcome.WIN : Outcome.LOSS;
    }
    return points >= 31 ? Outcome.WIN : points >= 24 ? Outcome.DRAW : Outcome.LOSS;
  }

  private int piecesInCamp(Color color) {
    return piecesUpToRank(color, LAST_RANK_OF_CAMP).size();
  }

  private int pointsUpToRank(Color color, int lastRank) {
    int points = piecesUpToRank(color, lastRank).stream().mapToInt(Verdicts::pointsOf).sum();
    for (PieceType type : PieceType.IN_HAND) {
      points += position.inHand(color, type) * pointsOf(type);
    }
    return points;
  }

  /** Returns a side's pieces but the king, from the far edge of the board to a rank. */
  private List<PieceType> piecesUpToRank(Color color, int lastRank) {
    return Square.all().stream()
        .filter(square -> square.rankFor(color) <= lastRank)
        .flatMap(square -> Optional.ofNullable(Piece.ofCode(position.cells[square.cell])).stream())
        .filter(piece -> piece.color() == color && piece.type() != PieceType.KING)
        .map(Piece::type)
        .toList();
  }

  private int handicapPoints(Color color) {
    int inPlay = pointsUpToRank(Color.BLACK, 9) + pointsUpToRank(Color.WHITE, 9);
    return color == Color.WHITE ? Math.max(0, POINTS_OF_A_SET - inPlay) : 0;
  }

  private static int pointsOf(PieceType type) {
    return type.unpromoted() == PieceType.ROOK || type.unpromoted() == PieceType.BISHOP ? 5 : 1;
  }
}
