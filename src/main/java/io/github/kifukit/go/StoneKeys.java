package io.github.kifukit.go;

import java.util.SplittableRandom;

/**
 * The Zobrist keys of a Go board, one for each symmetry. Every stone on every point has a random
 * number, and a key is the exclusive or of those on the board.
 */
final class StoneKeys {
  private static final Symmetry[] SYMMETRIES = Symmetry.values();
  private static final int POINTS = Point.MAX_LINES * Point.MAX_LINES;

  /** A number for each size of board, then for each black stone, then for each white one. */
  private static final long[] NUMBERS = new long[3 * POINTS];

  static {
    SplittableRandom random = new SplittableRandom(19);
    for (int i = 0; i < NUMBERS.length; i++) {
      NUMBERS[i] = random.nextLong();
    }
  }

  private final BoardSize size;
  private final long[] keys = new long[SYMMETRIES.length];

  /** Starts with an empty board. */
  StoneKeys(BoardSize size) {
    this.size = size;
    for (Symmetry symmetry : SYMMETRIES) {
      BoardSize turned = symmetry.apply(size);
      keys[symmetry.ordinal()] = number(0, turned.columns() - 1, turned.rows() - 1);
    }
  }

  private static long number(int stone, int column, int row) {
    return NUMBERS[stone * POINTS + row * Point.MAX_LINES + column];
  }

  /** Adds a stone, which is 1 for black and 2 for white, or removes it again. */
  void toggle(int stone, int column, int row) {
    for (int i = 0; i < keys.length; i++) {
      Symmetry symmetry = SYMMETRIES[i];
      keys[i] ^= number(stone, symmetry.column(column, row, size), symmetry.row(column, row, size));
    }
  }

  long key(Symmetry symmetry) {
    return keys[symmetry.ordinal()];
  }

  Symmetry least() {
    int least = 0;
    for (int i = 1; i < keys.length; i++) {
      least = keys[i] < keys[least] ? i : least;
    }
    return SYMMETRIES[least];
  }
}
