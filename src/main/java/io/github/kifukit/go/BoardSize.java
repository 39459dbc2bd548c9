package io.github.kifukit.go;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a Go board.
 *
 * @param columns from 1 to 52
 * @param rows from 1 to 52
 */
public record BoardSize(int columns, int rows) implements Serializable {
  /** 19 by 19. */
  public static final BoardSize STANDARD = square(19);

  /** The columns as boards and GTP name them: there is no I. */
  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  /**
   * By column, then by row number, which is 0 or less below a board. Filled on demand; a race only
   * makes an equal twin.
   */
  private static final @Nullable String[] NAMES = new String[2 * Point.MAX_LINES * Point.MAX_LINES];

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

  /** Returns every point of this board, row by row. */
  public List<Point> points() {
    return new Rectangle(new Point(0, 0), new Point(columns - 1, rows - 1)).points();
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
    int number = rows - point.row();
    int index = (2 * point.column() + 1) * Point.MAX_LINES + number - 1;
    String name = NAMES[index];
    if (name == null) {
      name = columnName(point.column()) + number;
      NAMES[index] = name;
    }
    return name;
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

  /**
   * Returns where the stones of a fixed handicap go, as GTP places them: on 19 lines D4 and Q16,
   * then D16, Q4, and the sides and the centre.
   *
   * @throws IllegalArgumentException unless there are 2 to 9 stones and the board has star points
   *     for them. Below 7 lines it has none, and on 7 or an even number of lines it has four
   */
  public List<Point> handicapPoints(int stones) {
    int lines = Math.min(columns, rows);
    int most = lines < 7 ? 0 : lines == 7 || columns % 2 == 0 || rows % 2 == 0 ? 4 : 9;
    if (stones < 2 || stones > most) {
      throw new IllegalArgumentException(
          "a handicap of " + stones + " has no fixed places on a board of size " + this);
    }
    int near = lines < 13 ? 2 : 3;
    int right = columns - 1 - near;
    int bottom = rows - 1 - near;
    List<Point> stars =
        List.of(
            new Point(near, bottom),
            new Point(right, near),
            new Point(near, near),
            new Point(right, bottom),
            new Point(near, rows / 2),
            new Point(right, rows / 2),
            new Point(columns / 2, near),
            new Point(columns / 2, bottom));
    if (stones <= 4 || stones % 2 == 0) {
      return stars.subList(0, stones);
    }
    Point centre = new Point(columns / 2, rows / 2);
    return Stream.concat(stars.stream().limit(stones - 1), Stream.of(centre)).toList();
  }

  // Linking a record's own equals would take a tenth of the time in which one game is converted.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoardSize that && columns == that.columns && rows == that.rows;
  }

  @Override
  public int hashCode() {
    return 31 * columns + rows;
  }

  /** Returns {@code 19}, or {@code 9:13} for a board that is not square. */
  @Override
  public String toString() {
    return columns == rows ? String.valueOf(columns) : columns + ":" + rows;
  }
}
