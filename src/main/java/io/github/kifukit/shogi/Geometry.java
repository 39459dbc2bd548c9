package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;

/** How the pieces move, as bit sets of directions on a walled board. */
final class Geometry {
  private static final int F = Square.FILE_STEP;

  /** Cell offsets as black sees them. Flipping the lowest bit of an index gives the opposite. */
  private static final int[] OFFSETS = {
    -1, 1, F, -F, F - 1, -F + 1, -F - 1, F + 1, F - 2, -F + 2, -F - 2, F + 2
  };

  static final int ALL_DIRECTIONS = (1 << OFFSETS.length) - 1;

  /** The directions that are no knight's jump. */
  static final int LINES = 0b1111_1111;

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

  /** By cell: the directions that lead to another square. */
  static final int[] WAYS_OUT = new int[Square.CELLS];

  /** By two cells: what {@link #direction} returns. */
  private static final short[] DIRECTIONS = new short[Square.CELLS * Square.CELLS];

  static {
    for (Square to : Square.all()) {
      for (int index = 0; index < OFFSETS.length; index++) {
        traceBack(to.cell, index);
      }
    }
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

  private static void traceBack(int to, int index) {
    int direction = 1 << index;
    int farthest = (direction & LINES) != 0 ? 8 : 1;
    int from = to - OFFSETS[index];
    for (int step = 0; step < farthest && Square.isCell(from); step++, from -= OFFSETS[index]) {
      DIRECTIONS[to * Square.CELLS + from] = (short) direction;
      WAYS_OUT[from] |= direction;
    }
  }

  /** Returns the offset of the first direction in a set. */
  static int offset(int directions) {
    return OFFSETS[Integer.numberOfTrailingZeros(directions)];
  }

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

  /** Returns the direction that leads from one cell to another, as a set of one or of none. */
  static int direction(int from, int to) {
    return DIRECTIONS[to * Square.CELLS + from];
  }
}
