package io.github.kifukit.shogi;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the 81 squares. There is one instance of each. */
public final class Square {
  /** A board is an array with a wall around it, two ranks thick where knights jump. */
  static final int FILE_STEP = 13;

  static final int CELLS = 11 * FILE_STEP;

  /** A wall stands in the first cell, so that it can mean "not on the board". */
  static final int HAND = 0;

  private static final @Nullable Square[] BY_CELL = new Square[CELLS];
  private static final List<Square> ALL = createAll();

  private final int file;
  private final int rank;
  private final String usi;
  private final String japanese;
  final int cell;

  /** Most moves have one possible origin, and need no new list for it. */
  final List<Square> alone = List.of(this);

  private Square(int file, int rank) {
    this.file = file;
    this.rank = rank;
    this.cell = cell(file, rank);
    this.usi = new String(new char[] {(char) ('0' + file), (char) ('a' + rank - 1)});
    this.japanese = Japanese.wideDigit(file) + Japanese.numeral(rank);
  }

  private static List<Square> createAll() {
    List<Square> squares = new ArrayList<>();
    for (int rank = 1; rank <= 9; rank++) {
      for (int file = 9; file >= 1; file--) {
        Square square = new Square(file, rank);
        BY_CELL[square.cell] = square;
        squares.add(square);
      }
    }
    return List.copyOf(squares);
  }

  private static int cell(int file, int rank) {
    return file * FILE_STEP + rank + 1;
  }

  /** Returns a square by its file and rank, each from 1 to 9: 7, 6 is ７六. */
  public static Square of(int file, int rank) {
    if (!exists(file, rank)) {
      throw noSquare(file, rank);
    }
    return at(cell(file, rank));
  }

  private static IllegalArgumentException noSquare(int file, int rank) {
    return new IllegalArgumentException("no square has file " + file + " and rank " + rank);
  }

  /** Whether both numbers are from 1 to 9. */
  public static boolean exists(int file, int rank) {
    return file >= 1 && file <= 9 && rank >= 1 && rank <= 9;
  }

  /** Returns all squares as a diagram shows them: from ９一 to １一, then rank by rank. */
  public static List<Square> all() {
    return ALL;
  }

  /** Returns the squares of a rank, from file 9 to file 1. */
  public static List<Square> inRank(int rank) {
    return ALL.subList(9 * (rank - 1), 9 * rank);
  }

  /** Whether a cell is a square, and no wall. */
  static boolean isCell(int cell) {
    return BY_CELL[cell] != null;
  }

  static Square at(int cell) {
    return requireNonNull(BY_CELL[cell]);
  }

  /** Returns the file: 1 is on black's right. */
  public int file() {
    return file;
  }

  /** Returns the rank: 1 is white's back rank. */
  public int rank() {
    return rank;
  }

  /** Returns the rank as {@code color} counts it, with 1 as the farthest. */
  int rankFor(Color color) {
    return color == Color.BLACK ? rank : 10 - rank;
  }

  /** Returns the file as {@code color} counts it, with 1 on the right. */
  int fileFor(Color color) {
    return color == Color.BLACK ? file : 10 - file;
  }

  /** Returns the name in USI, such as {@code 7f}. */
  public String usi() {
    return usi;
  }

  /** Returns the name in Japanese, such as ７六. */
  @Override
  public String toString() {
    return japanese;
  }
}
