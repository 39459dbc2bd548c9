package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move or a drop. It says what moves where, not whether the rules allow it. Immutable. */
@SuppressWarnings("serial") // Another object is written in its place.
public final class ShogiMove implements Move {
  private final Piece piece;
  final @Nullable Square from;
  private final Square to;
  private final boolean promotes;

  /** The cells of the two squares. A drop comes from {@link Square#HAND}. */
  final short origin;

  final short target;

  /**
   * Makes a move.
   *
   * @param piece the piece before the move
   * @param from the origin, or null for a drop
   * @param to the destination
   * @param promotes whether the piece turns over
   */
  public ShogiMove(Piece piece, @Nullable Square from, Square to, boolean promotes) {
    this.piece = piece;
    this.from = from;
    this.to = to;
    this.promotes = promotes;
    origin = (short) (from == null ? Square.HAND : from.cell);
    target = (short) to.cell;
  }

  /** Returns the drop of a piece from its owner's hand. */
  public static ShogiMove drop(Piece piece, Square to) {
    return new ShogiMove(piece, null, to, false);
  }

  @Override
  public Color color() {
    return piece.color();
  }

  /** Returns the piece before the move. */
  public Piece piece() {
    return piece;
  }

  /** Returns the origin; empty for a drop. */
  public Optional<Square> from() {
    return Optional.ofNullable(from);
  }

  /** Returns the destination. */
  public Square to() {
    return to;
  }

  /** Whether the piece turns over. */
  public boolean promotes() {
    return promotes;
  }

  /** Whether the piece comes from the hand. */
  public boolean isDrop() {
    return from == null;
  }

  /** Whether the rules let the piece promote on this move, whether or not it does. */
  public boolean mayPromote() {
    return from != null
        && piece.type().canPromote()
        && Math.min(from.rankFor(color()), to.rankFor(color())) <= 3;
  }

  /** Returns the piece as it stands after the move. */
  public Piece pieceAfter() {
    return promotes ? Piece.of(color(), piece.type().promoted()) : piece;
  }

  /** Returns the move in USI: {@code 7g7f}, {@code 8h2b+} or {@code B*5e}. */
  @Override
  public String notation() {
    return usiOrigin() + to.usi() + (promotes ? "+" : "");
  }

  /** Returns how the move starts in USI: its origin, or the piece and a star. */
  public String usiOrigin() {
    return from == null ? piece.type().usi() + "*" : from.usi();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShogiMove that
        && piece == that.piece
        && origin == that.origin
        && target == that.target
        && promotes == that.promotes;
  }

  @Override
  public int hashCode() {
    int squares = origin * Square.CELLS + target;
    return (squares * Piece.WALL + piece.code) * 2 + (promotes ? 1 : 0);
  }

  @Override
  public String toString() {
    return notation();
  }

  private Object writeReplace() {
    return new Serial(
        color(),
        piece.type(),
        from == null ? 0 : from.file(),
        from == null ? 0 : from.rank(),
        to.file(),
        to.rank(),
        promotes);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }

  /** A drop comes from file 0. */
  private record Serial(
      Color color,
      PieceType type,
      int fromFile,
      int fromRank,
      int toFile,
      int toRank,
      boolean promotes)
      implements Serializable {
    private Object readResolve() {
      Square from = fromFile == 0 ? null : Square.of(fromFile, fromRank);
      return new ShogiMove(Piece.of(color, type), from, Square.of(toFile, toRank), promotes);
    }
  }
}
