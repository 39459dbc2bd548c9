package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.GamePosition;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pieces on the board and in hand, and the side to move. A {@link Position} never changes; a
 * {@link Board} plays and takes back moves.
 */
public abstract sealed class PositionView implements GamePosition permits Position, Board {
  final Placement placement;

  /** Those of the placement. */
  final byte[] cells;

  /** Counts by piece code. */
  final int[] hands;

  PositionView(Placement placement, int[] hands) {
    this.placement = placement;
    this.cells = placement.cells;
    this.hands = Arrays.copyOf(hands, hands.length);
  }

  /** Returns the number of the next move; 1 at the start of a game. */
  public abstract int moveNumber();

  /** Returns the position as it is now, as a value that never changes. */
  public abstract Position position();

  /** Returns the piece on a square. */
  public final Optional<Piece> pieceAt(Square square) {
    return Optional.ofNullable(occupant(square));
  }

  final @Nullable Piece occupant(Square square) {
    return Piece.ofCode(cells[square.cell]);
  }

  /** Returns the square of a side's king. A problem may leave one out. */
  public final Optional<Square> kingOf(Color color) {
    int cell = placement.king(color);
    return cell == Square.HAND ? Optional.empty() : Optional.of(Square.at(cell));
  }

  /** Returns how many pieces of a kind a side holds. */
  public final int inHand(Color color, PieceType type) {
    return hands[Piece.code(color, type)];
  }

  /** Returns how many pieces of an unpromoted kind are in play, whichever side of them shows. */
  final int count(PieceType type) {
    int count = 0;
    for (Color color : Color.values()) {
      count += inHand(color, type) + placement.count(Piece.of(color, type));
      count += type.canPromote() ? placement.count(Piece.of(color, type.promoted())) : 0;
    }
    return count;
  }

  /** Whether the king of the side to move is attacked. */
  public final boolean inCheck() {
    return inCheck(sideToMove());
  }

  final boolean inCheck(Color side) {
    return placement.isAttacked(side, placement.king(side), 0, 0);
  }

  /** Returns every move that the rules allow. */
  public final List<ShogiMove> legalMoves() {
    return Rules.legalMoves(this);
  }

  /** Says why a move cannot be carried out at all, such as "no black pawn on ２七". */
  public final Optional<String> obstacleTo(ShogiMove move) {
    return Optional.ofNullable(Rules.obstacle(this, move));
  }

  /** Returns the rule that a move breaks, given that it can be carried out. */
  public final Optional<Violation> violationOf(ShogiMove move) {
    return Optional.ofNullable(Rules.foul(this, move));
  }

  @Override
  public final long key() {
    return keys().key(sideToMove());
  }

  @Override
  public final long symmetricKey() {
    return keys().least(sideToMove());
  }

  /** Works out the keys from the pieces. */
  PieceKeys keys() {
    return new PieceKeys(this);
  }

  /** Returns the position in SFEN, with the move number. */
  public final String toSfen() {
    return Sfen.write(this);
  }

  /** Returns the squares from which a piece like this one reaches {@code to}, pinned or not. */
  final List<Square> originsOf(Piece piece, Square to) {
    return placement.originsOf(piece, to.cell);
  }

  @Override
  public final String toString() {
    return toSfen();
  }
}
