package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where the pieces stand, as a set of cells for each piece code. It finds the few pieces that aim
 * at a square without looking at the other squares.
 *
 * <p>All squares are among the first 128 cells, so a set is two longs, its halves.
 */
final class Placement {
  static final int CELLS = 2 * Long.SIZE;
  static final int HALVES = 2 * Piece.WALL;
  private static final int KINDS = PieceType.values().length;

  /** The code of what each cell holds. */
  final byte[] cells;

  private final long[] sets;

  Placement(byte[] cells) {
    this.cells = cells.clone();
    sets = new long[HALVES];
    for (Square square : Square.all()) {
      sets[half(cells[square.cell], square.cell)] |= 1L << square.cell;
    }
  }

  Placement(Placement other) {
    // Unlike clone, this needs no call into the JVM under its quick compiler.
    cells = Arrays.copyOf(other.cells, Square.CELLS);
    sets = Arrays.copyOf(other.sets, HALVES);
  }

  /** Returns the index of the half of a code's set in which a cell has its bit. */
  static int half(int code, int cell) {
    return 2 * code + (cell >> 6);
  }

  void put(int cell, byte code) {
    sets[half(cells[cell], cell)] ^= 1L << cell;
    sets[half(code, cell)] ^= 1L << cell;
    cells[cell] = code;
  }

  int count(Piece piece) {
    return Long.bitCount(sets[2 * piece.code]) + Long.bitCount(sets[2 * piece.code + 1]);
  }

  /** Returns the cell of a side's king, or {@link Square#HAND}: problems leave kings out. */
  int king(Color side) {
    int half = 2 * Piece.code(side, PieceType.KING);
    return first(sets[half], sets[half + 1]) % CELLS;
  }

  /**
   * Returns the first cell of a set, or {@link #CELLS}, without a branch that is hard to predict.
   */
  private static int first(long low, long high) {
    int inLow = Long.numberOfTrailingZeros(low);
    return inLow + (inLow >> 6) * Long.numberOfTrailingZeros(high);
  }

  /** Whether a piece could go from one cell to another, whatever stands on that one. */
  boolean reaches(Piece piece, int from, int to) {
    return (Geometry.AIMS[to][half(piece.code, from)] & 1L << from) != 0 && isOpen(from, to, 0, 0);
  }

  /** Returns the squares from which a piece like this one reaches a cell, pinned or not. */
  List<Square> originsOf(Piece piece, int to) {
    int half = 2 * piece.code;
    return origins(
        sets[half] & Geometry.AIMS[to][half],
        sets[half + 1] & Geometry.AIMS[to][half + 1],
        to,
        0,
        0);
  }

  /** Whether a side's opponent reaches a cell, as if one cell were vacated and another filled. */
  boolean isAttacked(Color side, int cell, int vacated, int filled) {
    long[] aims = Geometry.AIMS[cell];
    int first = 2 * Piece.code(side.opponent(), PieceType.PAWN);
    long low = 0;
    long high = 0;
    for (int half = 0; half < 2 * KINDS; half += 2) {
      low |= sets[first + half] & aims[first + half];
      high |= sets[first + half + 1] & aims[first + half + 1];
    }
    return (low | high) != 0 && !origins(low, high, cell, vacated, filled).isEmpty();
  }

  /** Returns those squares of a set whose way to a cell is open. */
  private List<Square> origins(long low, long high, int to, int vacated, int filled) {
    List<Square> origins = List.of();
    while ((low | high) != 0) {
      int from = first(low, high);
      if (from != filled && isOpen(from, to, vacated, filled)) {
        origins = origins.isEmpty() ? Square.at(from).alone : with(origins, Square.at(from));
      }
      high &= high - (from >> 6);
      low &= low - 1;
    }
    return origins;
  }

  private static List<Square> with(List<Square> squares, Square another) {
    List<Square> all = new ArrayList<>(squares);
    all.add(another);
    return all;
  }

  private boolean isOpen(int from, int to, int vacated, int filled) {
    int offset = Geometry.towards(from, to);
    int cell = from + offset;
    while (cell != to && cell != filled && (cells[cell] == Piece.EMPTY || cell == vacated)) {
      cell += offset;
    }
    return cell == to;
  }
}
