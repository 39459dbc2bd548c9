package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * The part of a board that a picture shows, and the side from which it is seen.
 *
 * <p>A {@link Point} stands for a square of shogi too. Columns and rows count from the top left as
 * black sees it, and the bounds are included. Places in the picture count from its own top left.
 */
public record Window(BoardSize size, int left, int top, int right, int bottom, Color side) {
  /** The size of a shogi board. */
  public static final BoardSize SHOGI = BoardSize.square(9);

  /** A line of the grid between two places in a picture, and whether it is an edge of the board. */
  record GridLine(int x1, int y1, int x2, int y2, boolean isEdge) {}

  /** Returns the window that shows all of a board. */
  public static Window whole(BoardSize size, Color side) {
    return new Window(size, 0, 0, size.columns() - 1, size.rows() - 1, side);
  }

  /** Returns the point that stands for a square of shogi. */
  public static Point pointOf(Square square) {
    return new Point(9 - square.file(), square.rank() - 1);
  }

  static Square squareAt(int column, int row) {
    return Square.of(9 - column, row + 1);
  }

  /** Returns the same part of the board as a player sees it. */
  public Window from(Color player) {
    return new Window(size, left, top, right, bottom, player);
  }

  /** Returns the smallest window that shows some points, or this one if none is on the board. */
  public Window exactly(Collection<Point> points) {
    List<Point> onBoard = points.stream().filter(size::contains).toList();
    IntSummaryStatistics columns = onBoard.stream().mapToInt(Point::column).summaryStatistics();
    IntSummaryStatistics rows = onBoard.stream().mapToInt(Point::row).summaryStatistics();
    return onBoard.isEmpty()
        ? this
        : new Window(size, columns.getMin(), rows.getMin(), columns.getMax(), rows.getMax(), side);
  }

  /** Like {@link #exactly}, with a line to spare, and up to any edge of the board that is near. */
  public Window around(Collection<Point> points) {
    if (points.stream().noneMatch(size::contains)) {
      return this;
    }
    Window tight = exactly(points);
    int lastColumn = size.columns() - 1;
    int lastRow = size.rows() - 1;
    return new Window(
        size,
        linesCut(tight.left),
        linesCut(tight.top),
        lastColumn - linesCut(lastColumn - tight.right),
        lastRow - linesCut(lastRow - tight.bottom),
        side);
  }

  /** Returns this window, grown to so many lines each way: up to the nearer edge, then inwards. */
  public Window atLeast(int lines) {
    int width = Math.min(size.columns(), Math.max(lines, width()));
    int height = Math.min(size.rows(), Math.max(lines, height()));
    int newLeft = firstLine(left, right, width, size.columns());
    int newTop = firstLine(top, bottom, height, size.rows());
    return new Window(size, newLeft, newTop, newLeft + width - 1, newTop + height - 1, side);
  }

  private static int firstLine(int first, int last, int wanted, int onBoard) {
    boolean isNearerTheStart = first < onBoard - 1 - last;
    return isNearerTheStart ? Math.max(0, last + 1 - wanted) : Math.min(first, onBoard - wanted);
  }

  /** How near an edge is matters to a reader, so a picture does not stop just short of one. */
  private int linesCut(int emptyLines) {
    return emptyLines <= (size.columns() > 9 ? 4 : 2) ? 0 : emptyLines - 1;
  }

  boolean shows(Point point) {
    return point.column() >= left
        && point.column() <= right
        && point.row() >= top
        && point.row() <= bottom;
  }

  /** Returns the columns from the left of the picture. */
  List<Integer> columns() {
    return inOrder(left, right);
  }

  /** Returns the rows from the top of the picture. */
  List<Integer> rows() {
    return inOrder(top, bottom);
  }

  private List<Integer> inOrder(int first, int last) {
    List<Integer> lines = new ArrayList<>(last - first + 1);
    for (int line = first; line <= last; line++) {
      lines.add(side == Color.BLACK ? line : first + last - line);
    }
    return lines;
  }

  int width() {
    return right - left + 1;
  }

  int height() {
    return bottom - top + 1;
  }

  /** Returns how many columns of the picture are left of a column. */
  int across(int column) {
    return side == Color.BLACK ? column - left : right - column;
  }

  /** Returns how many rows of the picture are above a row. */
  int down(int row) {
    return side == Color.BLACK ? row - top : bottom - row;
  }

  boolean isEdgeColumn(int column) {
    return column == 0 || column == size.columns() - 1;
  }

  boolean isEdgeRow(int row) {
    return row == 0 || row == size.rows() - 1;
  }

  // Whether the board goes on beyond each side of the picture.

  boolean isCutLeft() {
    return side == Color.BLACK ? left > 0 : right < size.columns() - 1;
  }

  boolean isCutRight() {
    return side == Color.BLACK ? right < size.columns() - 1 : left > 0;
  }

  boolean isCutAbove() {
    return side == Color.BLACK ? top > 0 : bottom < size.rows() - 1;
  }

  boolean isCutBelow() {
    return side == Color.BLACK ? bottom < size.rows() - 1 : top > 0;
  }
}
