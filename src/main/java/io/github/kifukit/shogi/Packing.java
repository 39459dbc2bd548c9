package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import org.jspecify.annotations.Nullable;

/**
 * The two ways in which engines pack a position into 32 bytes and a move into 16 bits. Neither
 * holds the move number. A position needs one king a side; other pieces of the set may be missing,
 * as in a handicap game.
 */
public enum Packing {
  /** The HuffmanCodedPos of Apery, cshogi and dlshogi. */
  HCP(PieceCodes.APERY, 1 << 14, 81 << 7),

  /** YaneuraOu's PackedSfen. */
  PACKED_SFEN(PieceCodes.YANEURAOU, 1 << 15, 1 << 14 | 1 << 7);

  /** The length of a packed position. */
  public static final int BYTES = 32;

  @SuppressWarnings("ImmutableEnumChecker") // Its tables are never written again.
  private final PieceCodes codes;

  private final int promotion;

  /** What stands for the origin of a dropped pawn. The other kinds count on from it. */
  private final int pawnDrop;

  Packing(PieceCodes codes, int promotion, int pawnDrop) {
    this.codes = codes;
    this.promotion = promotion;
    this.pawnDrop = pawnDrop;
  }

  /**
   * Returns the 32 bytes of a position.
   *
   * @throws IllegalArgumentException unless each side has one king, and one set has all the pieces
   */
  public byte[] pack(PositionView position) {
    return PackedPosition.write(position, codes);
  }

  /** Returns the 16 bits of a move, as a number from 0 to 65535. */
  public int pack(ShogiMove move) {
    int origin =
        move.from == null
            ? pawnDrop + (move.piece().type().ordinal() << PackedPosition.SQUARE_BITS)
            : PackedPosition.numberOf(move.from) << PackedPosition.SQUARE_BITS;
    return origin | PackedPosition.numberOf(move.to()) | (move.promotes() ? promotion : 0);
  }

  /**
   * Returns the position that 32 bytes hold, with the move number 1.
   *
   * @throws IllegalArgumentException if they hold none
   */
  public Position unpack(byte[] bytes) {
    return PackedPosition.read(bytes, codes);
  }

  /**
   * Returns the move that the low 16 bits stand for in a position. It may break a rule.
   *
   * @throws IllegalArgumentException if they are no move that the side to move can carry out
   */
  public ShogiMove unpack(int bits, PositionView position) {
    ShogiMove move = moveOf(bits & 0xFFFF, position);
    String obstacle =
        move == null ? "it names no move of a piece" : position.obstacleTo(move).orElse(null);
    if (move == null || obstacle != null) {
      throw new IllegalArgumentException(
          "0x%04X is no packed move in this position: %s".formatted(bits & 0xFFFF, obstacle));
    }
    return move;
  }

  private @Nullable ShogiMove moveOf(int bits, PositionView position) {
    Color side = position.sideToMove();
    Square to = PackedPosition.squareOf(bits % (1 << PackedPosition.SQUARE_BITS));
    int dropped = (bits - pawnDrop) >> PackedPosition.SQUARE_BITS;
    if (to != null && dropped >= 0 && dropped < PieceType.IN_HAND.size()) {
      return ShogiMove.drop(Piece.of(side, PieceType.values()[dropped]), to);
    }
    Square from = PackedPosition.squareOf((bits & ~promotion) >> PackedPosition.SQUARE_BITS);
    Piece piece = from == null ? null : position.occupant(from);
    return to == null || piece == null
        ? null
        : new ShogiMove(Piece.of(side, piece.type()), from, to, (bits & promotion) != 0);
  }
}
