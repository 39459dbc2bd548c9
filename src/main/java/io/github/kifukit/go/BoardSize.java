package io.github.kifukit.go;

/**
 * The lines of a Go board.
 *
 * @param columns from 1 to 52
 * @param rows from 1 to 52
 */
public record BoardSize(int columns, int rows) {
  /** 19 by 19. */
  public static final BoardSize STANDARD = square(19);

  /** Checks both numbers. */
  public BoardSize {
    if (columns < 1 || columns > Point.MAX_LINES || rows < 1 || rows > Point.MAX_LINES) {
      throw new IllegalArgumentException("a board has 1 to 52 lines each way");
    }
  }

  /** Returns a board with as many rows as columns. */
  public static BoardSize square(int lines) {
    return new BoardSize(lines, lines);
  }

  /** Whether a point lies on this board. */
  public boolean contains(Point point) {
    return point.column() < columns && point.row() < rows;
  }

  /** Returns {@code 19}, or {@code 9:13} for a board that is not square. */
  @Override
  public String toString() {
    return columns == rows ? String.valueOf(columns) : columns + ":" + rows;
  }
}
