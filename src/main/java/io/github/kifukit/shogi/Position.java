package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable shogi position. Two are equal if their SFENs are, move number included. */
@SuppressWarnings("serial") // Another object is written in its place.
public final class Position extends PositionView implements Serializable {
  private final Color sideToMove;
  private final int moveNumber;

  Position(Placement placement, int[] hands, Color sideToMove, int moveNumber) {
    super(placement, hands);
    this.sideToMove = sideToMove;
    this.moveNumber = moveNumber;
  }

  /** Returns the start of an even game. */
  public static Position initial() {
    return Handicap.EVEN.position();
  }

  /**
   * Reads a position in SFEN; the move number may be missing.
   *
   * @throws IllegalArgumentException if the text is no SFEN
   */
  public static Position fromSfen(String sfen) {
    return Sfen.read(sfen);
  }

  /** Returns a builder with an empty board, empty hands and black to move. */
  public static PositionBuilder builder() {
    return new PositionBuilder();
  }

  /** Returns a builder that starts from this position. */
  public PositionBuilder toBuilder() {
    return new PositionBuilder(this);
  }

  @Override
  public Color sideToMove() {
    return sideToMove;
  }

  @Override
  public int moveNumber() {
    return moveNumber;
  }

  @Override
  public Position position() {
    return this;
  }

  /**
   * Returns the position after a move.
   *
   * @throws IllegalArgumentException if the move is illegal. A {@link Board} also plays those that
   *     break a rule
   */
  public Position after(ShogiMove move) {
    Optional<String> flaw = obstacleTo(move).or(() -> violationOf(move).map(Violation::reason));
    if (flaw.isPresent()) {
      throw new IllegalArgumentException(flaw.get());
    }
    Board board = new Board(this);
    board.play(move);
    return board.position();
  }

  /** Whether board, hands and side to move are the same, whatever the move numbers. */
  public boolean isSameAs(Position other) {
    return sideToMove == other.sideToMove
        && Arrays.equals(cells, other.cells)
        && Arrays.equals(hands, other.hands);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that && isSameAs(that) && moveNumber == that.moveNumber;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(cells), Arrays.hashCode(hands), sideToMove.ordinal());
  }

  private Object writeReplace() {
    return new Serial(toSfen());
  }

  private record Serial(String sfen) implements Serializable {
    private Object readResolve() {
      return fromSfen(sfen);
    }
  }
}
