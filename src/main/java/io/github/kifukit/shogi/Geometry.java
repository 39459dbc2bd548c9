package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;

/** How the pieces move, as bit sets of directions on a walled board. */
final class Geometry {
  private static final int F = Square.FILE_STEP;

  /** Cell offsets as black sees them. Flipping the lowest bit of an index gives the opposite. */
  private static final int[] OFFSETS = {
    -1, 1, F, -F, F - 1, -F + 1, -F - 1, F + 1, F - 2, -F + 2, -F - 2, F + 2
  };

  /** The directions that are no knight's jump. */
  private static final int LINES = 0b1111_1111;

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

  /** By cell, then by piece code and half: from where it would reach the cell on an empty board. */
  static final long[][] AIMS = new long[Square.CELLS][Placement.HALVES];

  /** By two cells in line: the offset that leads from one to the other. */
  private static final byte[] TOWARDS = new byte[Placement.CELLS * Placement.CELLS];

  static {
    for (PieceType type : PieceType.values()) {
      int black = Piece.code(Color.BLACK, type);
      int white = Piece.code(Color.WHITE, type);
      SLIDES[black] = slides(type);
      STEPS[black] = slides(type) | steps(type);
      SLIDES[white] = turned(SLIDES[black]);
      STEPS[white] = turned(STEPS[black]);
    }
    for (Square to : Square.all()) {
      for (int index = 0; index < OFFSETS.length; index++) {
        traceBack(to.cell, index);
      }
    }
  }

  private Geometry() {}

  private static void traceBack(int to, int index) {
    int direction = 1 << index;
    int farthest = (direction & LINES) != 0 ? 8 : 1;
    int from = to - OFFSETS[index];
    for (int step = 0; step < farthest && Square.isCell(from); step++, from -= OFFSETS[index]) {
      TOWARDS[to * Placement.CELLS + from] = (byte) OFFSETS[index];
      WAYS_OUT[from] |= direction;
      // Until its class is initialised, Java looks a static field up anew each time it is read.
      int[] directions = step == 0 ? STEPS : SLIDES;
      long[] aims = AIMS[to];
      for (int code = 0; code < Piece.WALL; code++) {
        if ((directions[code] & direction) != 0) {
          aims[Placement.half(code, from)] |= 1L << from;
        }
      }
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

  /** Returns the offset that leads from one cell to another that is in line with it. */
  static int towards(int from, int to) {
    return TOWARDS[to * Placement.CELLS + from];
  }
}
