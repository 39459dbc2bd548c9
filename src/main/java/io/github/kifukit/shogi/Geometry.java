package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;

/** How the pieces move, as bit sets of directions on a walled board. */
final class Geometry {
  private static final int F = Square.FILE_STEP;

  /** Cell offsets as black sees them. Flipping the lowest bit of an index gives the opposite. */
  static final int[] OFFSETS = {
    -1, 1, F, -F, F - 1, -F + 1, -F - 1, F + 1, F - 2, -F + 2, -F - 2, F + 2
  };

  private static final int FORWARD = 1;
  private static final int ORTHOGONAL = 0b1111;
  private static final int DIAGONAL = 0b1111_0000;
  private static final int GOLD = ORTHOGONAL | 0b0101_0000;
  private static final int KNIGHT = 0b0101_0000_0000;
  private static final int EVEN_BITS = 0x555;

  /** By piece code: the directions in which it reaches the next cell. */
  static final int[] STEPS = new int[Piece.WALL + 1];

  /** By piece code: the directions in which it goes on until something blocks it. */
  static final int[] SLIDES = new int[Piece.WALL + 1];

  static {
    for (PieceType type : PieceType.values()) {
      int black = Piece.code(Color.BLACK, type);
      int white = Piece.code(Color.WHITE, type);
      SLIDES[black] = slides(type);
      STEPS[black] = slides(type) | steps(type);
      SLIDES[white] = turned(SLIDES[black]);
      STEPS[white] = turned(STEPS[black]);
    }
  }

  private Geometry() {}

  private static int steps(PieceType type) {
    return switch (type) {
      case PAWN -> FORWARD;
      case KNIGHT -> KNIGHT;
      case SILVER -> FORWARD | DIAGONAL;
      case KING, HORSE, DRAGON -> ORTHOGONAL | DIAGONAL;
      case LANCE, BISHOP, ROOK -> 0;
      case GOLD, PROMOTED_PAWN, PROMOTED_LANCE, PROMOTED_KNIGHT, PROMOTED_SILVER -> GOLD;
    };
  }

  private static int slides(PieceType type) {
    return switch (type) {
      case LANCE -> FORWARD;
      case BISHOP, HORSE -> DIAGONAL;
      case ROOK, DRAGON -> ORTHOGONAL;
      default -> 0;
    };
  }

  private static int turned(int directions) {
    return (directions & EVEN_BITS) << 1 | (directions >> 1 & EVEN_BITS);
  }

  /** Returns the direction that leads from one square to the other, or -1 if there is none. */
  static int direction(Square from, Square to) {
    int files = to.file() - from.file();
    int ranks = to.rank() - from.rank();
    boolean straight = files == 0 || ranks == 0 || Math.abs(files) == Math.abs(ranks);
    int offset = straight ? Integer.signum(files) * F + Integer.signum(ranks) : to.cell - from.cell;
    for (int direction = 0; direction < OFFSETS.length; direction++) {
      if (OFFSETS[direction] == offset) {
        return direction;
      }
    }
    return -1;
  }
}
