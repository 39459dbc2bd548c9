package io.github.kifukit.go;

import java.util.Optional;

/**
 * The lines of a Go board.
 *
 * @param columns from 1 to 52
 * @param rows from 1 to 52
 */
public record BoardSize(int columns, int rows) {
  /** 19 by 19. */
  public static final BoardSize STANDARD = square(19);

  /** The columns as boards and GTP name them: there is no I. */
  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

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

  /**
   * Returns the name of a column as printed on a board: A to Z without I, then AA, AB and so on.
   */
  public static String columnName(int column) {
    int letters = COLUMNS.length();
    return (column < letters ? "" : String.valueOf(COLUMNS.charAt(column / letters - 1)))
        + COLUMNS.charAt(column % letters);
  }

  /** Returns the name of a point as players and GTP say it, such as Q16. Row 1 is the lowest. */
  public String nameOf(Point point) {
    return columnName(point.column()) + (rows - point.row());
  }

  /** Reads what {@link #nameOf} gives, in either case; empty if this board has no such point. */
  public Optional<Point> pointNamed(String name) {
    for (int column = 0; column < columns; column++) {
      String letters = columnName(column);
      if (name.regionMatches(true, 0, letters, 0, letters.length())
          && name.substring(letters.length()).matches("[1-9][0-9]?")) {
        int row = rows - Integer.parseInt(name.substring(letters.length()));
        return row < 0 ? Optional.empty() : Optional.of(new Point(column, row));
      }
    }
    return Optional.empty();
  }

  /** Returns {@code 19}, or {@code 9:13} for a board that is not square. */
  @Override
  public String toString() {
    return columns == rows ? String.valueOf(columns) : columns + ":" + rows;
  }
}
