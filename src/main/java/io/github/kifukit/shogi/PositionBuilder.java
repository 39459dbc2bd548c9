package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sets up any position, piece by piece. */
public final class PositionBuilder {
  /** Far more than a set has, and few enough for every format to write. */
  private static final int MOST_IN_HAND = 99;

  private static final int LAST_MOVE_NUMBER = 1_000_000;

  private final byte[] cells = new byte[Square.CELLS];
  private final int[] hands = new int[Piece.WALL];
  private Color sideToMove = Color.BLACK;
  private int moveNumber = 1;

  PositionBuilder() {
    Arrays.fill(cells, (byte) Piece.WALL);
    for (Square square : Square.all()) {
      cells[square.cell] = Piece.EMPTY;
    }
  }

  PositionBuilder(Position position) {
    System.arraycopy(position.cells, 0, cells, 0, cells.length);
    System.arraycopy(position.hands, 0, hands, 0, hands.length);
    sideToMove = position.sideToMove();
    moveNumber = position.moveNumber();
  }

  /** Returns the piece on a square. */
  public Optional<Piece> pieceAt(Square square) {
    return Optional.ofNullable(Piece.ofCode(cells[square.cell]));
  }

  /** Puts a piece on a square; null empties it. */
  public PositionBuilder put(Square square, @Nullable Piece piece) {
    cells[square.cell] = piece == null ? Piece.EMPTY : piece.code;
    return this;
  }

  /** Adds pieces to a hand, which holds no king, no promoted piece and at most 99 of a kind. */
  public PositionBuilder addToHand(Color color, PieceType type, int count) {
    if (!PieceType.IN_HAND.contains(type)) {
      throw new IllegalArgumentException("a hand cannot hold a " + type);
    }
    if (count < 0 || count > MOST_IN_HAND - hands[Piece.code(color, type)]) {
      throw new IllegalArgumentException("a hand cannot hold that many " + type + "s");
    }
    hands[Piece.code(color, type)] += count;
    return this;
  }

  /** Gives a side every piece of the set, but the kings, that is not yet in play. */
  public PositionBuilder addRestToHand(Color color) {
    for (PieceType type : PieceType.IN_HAND) {
      int used = hands[Piece.code(Color.BLACK, type)] + hands[Piece.code(Color.WHITE, type)];
      for (byte code : cells) {
        Piece piece = Piece.ofCode(code);
        used += piece != null && piece.type().unpromoted() == type ? 1 : 0;
      }
      addToHand(color, type, Math.max(0, type.inSet() - used));
    }
    return this;
  }

  /** Sets the side whose turn it is. */
  public PositionBuilder sideToMove(Color color) {
    sideToMove = color;
    return this;
  }

  /** Sets the number of the next move, from 1 to a million. */
  public PositionBuilder moveNumber(int number) {
    if (number < 1 || number > LAST_MOVE_NUMBER) {
      throw new IllegalArgumentException("a move number must be from 1 to a million");
    }
    moveNumber = number;
    return this;
  }

  /** Returns the position. It need not be one that a game could reach. */
  public Position build() {
    return new Position(new Placement(cells), hands, sideToMove, moveNumber);
  }
}
