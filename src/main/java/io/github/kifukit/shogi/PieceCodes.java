package io.github.kifukit.shogi;

import static io.github.kifukit.shogi.PieceType.BISHOP;
import static io.github.kifukit.shogi.PieceType.GOLD;
import static io.github.kifukit.shogi.PieceType.KNIGHT;
import static io.github.kifukit.shogi.PieceType.LANCE;
import static io.github.kifukit.shogi.PieceType.PAWN;
import static io.github.kifukit.shogi.PieceType.ROOK;
import static io.github.kifukit.shogi.PieceType.SILVER;

import io.github.kifukit.game.Color;
import java.util.List;

/**
 * The bits by which a packed position names its pieces, lowest first. Off the board a piece takes
 * one bit less, which its empty square takes instead, so that every position has the same length.
 */
final class PieceCodes {
  /** The kinds, in the order in which the hands and the box are packed. */
  static final List<PieceType> KINDS = List.of(PAWN, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK);

  static final PieceCodes APERY =
      new PieceCodes(
          false,
          new Kind(PAWN, 4, 0b01, 0b0, 0b010),
          new Kind(LANCE, 6, 0b0011, 0b001, 0b01001),
          new Kind(KNIGHT, 6, 0b0111, 0b011, 0b01011),
          new Kind(SILVER, 6, 0b1011, 0b101, 0b01101),
          new Kind(GOLD, 6, 0b01111, 0b0111, 0b11101),
          new Kind(BISHOP, 8, 0b011111, 0b011111, 0b0001111),
          new Kind(ROOK, 8, 0b111111, 0b111111, 0b0101111));

  static final PieceCodes YANEURAOU =
      new PieceCodes(
          true,
          new Kind(PAWN, 4, 0b01, 0b0, 0b010),
          new Kind(LANCE, 6, 0b0011, 0b001, 0b01001),
          new Kind(KNIGHT, 6, 0b1011, 0b101, 0b01101),
          new Kind(SILVER, 6, 0b0111, 0b011, 0b01011),
          new Kind(GOLD, 6, 0b01111, 0b0111, 0b11011),
          new Kind(BISHOP, 8, 0b011111, 0b01111, 0b0101111),
          new Kind(ROOK, 8, 0b111111, 0b11111, 0b0111111));

  /** The codes of black's unpromoted piece, and their width on the board. */
  private record Kind(PieceType type, int width, int onBoard, int inHand, int inBox) {}

  // All four go by a piece's code. A king has no bits, and a piece in the box counts as black's.
  final int[] widths = new int[Piece.WALL];
  final int[] onBoard = new int[Piece.WALL];
  final int[] inHand = new int[Piece.WALL];
  final int[] inBox = new int[Piece.WALL];

  /** The last two bits on the board tell the side and the promotion, in either order. */
  private PieceCodes(boolean endsInSide, Kind... kinds) {
    widths[Piece.EMPTY] = 1;
    for (Kind kind : kinds) {
      int last = 1 << (kind.width - 1);
      int lastButOne = last >> 1;
      int white = endsInSide || !kind.type.canPromote() ? last : lastButOne;
      for (Color side : Color.values()) {
        int plain = Piece.code(side, kind.type);
        int promoted = Piece.code(side, kind.type.promoted());
        widths[plain] = kind.width;
        widths[promoted] = kind.width;
        onBoard[plain] = kind.onBoard | side.ordinal() * white;
        if (promoted != plain) {
          onBoard[promoted] = onBoard[plain] | (endsInSide ? lastButOne : last);
        }
        inHand[plain] = kind.inHand | side.ordinal() * lastButOne;
      }
      inBox[Piece.code(Color.BLACK, kind.type)] = kind.inBox;
    }
  }
}
