package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a Go board, as it was drawn.
 *
 * @param rows of equal length, in the signs X, O, a dot for empty and ? for anything
 * @param top whether it lies on the board's top edge; likewise the other three
 */
public record Diagram(List<String> rows, boolean top, boolean bottom, boolean left, boolean right) {
  public int width() {
    return rows.get(0).length();
  }

  public int height() {
    return rows.size();
  }

  /** Returns a board that has room for it: the usual one, wherever its edges allow. */
  public BoardSize board() {
    return new BoardSize(lines(width(), left, right), lines(height(), top, bottom));
  }

  private static int lines(int drawn, boolean firstEdge, boolean lastEdge) {
    int least = drawn + (firstEdge ? 0 : 1) + (lastEdge ? 0 : 1);
    return firstEdge && lastEdge ? drawn : Math.min(Point.MAX_LINES, Math.max(19, least));
  }

  /** Returns where one of its points lies on its {@link #board}. */
  public Point onBoard(Point point) {
    BoardSize board = board();
    return new Point(
        point.column() + offset(board.columns() - width(), left, right),
        point.row() + offset(board.rows() - height(), top, bottom));
  }

  private static int offset(int spare, boolean firstEdge, boolean lastEdge) {
    return firstEdge ? 0 : lastEdge ? spare : spare / 2;
  }

  /** Returns the points of its {@link #board} that have a sign. */
  public List<Point> pointsWith(char sign) {
    List<Point> points = new ArrayList<>();
    for (int row = 0; row < height(); row++) {
      String signs = rows.get(row);
      for (int at = signs.indexOf(sign); at >= 0; at = signs.indexOf(sign, at + 1)) {
        points.add(onBoard(new Point(at, row)));
      }
    }
    return points;
  }

  /** Returns its {@link #board} with its stones on it. */
  public GoBoard setUp() {
    GoBoard board = new GoBoard(board(), GoRules.JAPANESE);
    pointsWith('X').forEach(point -> board.put(new Rectangle(point, point), Color.BLACK));
    pointsWith('O').forEach(point -> board.put(new Rectangle(point, point), Color.WHITE));
    return board;
  }

  /** Returns a rectangle of a position, with the edges of the board that it touches. */
  public static Diagram of(GoPositionView position, Rectangle part) {
    Point first = part.topLeft();
    Point last = part.bottomRight();
    return new Diagram(
        position.toString().lines().toList().subList(first.row(), last.row() + 1).stream()
            .map(row -> row.substring(first.column(), last.column() + 1))
            .toList(),
        first.row() == 0,
        last.row() == position.size().rows() - 1,
        first.column() == 0,
        last.column() == position.size().columns() - 1);
  }

  /** Returns the part of its {@link #board} that it covers. */
  public Rectangle area() {
    return new Rectangle(onBoard(new Point(0, 0)), onBoard(new Point(width() - 1, height() - 1)));
  }

  /** Plays the moves whose digits stand among its signs. One side has all the odd ones. */
  Diagram played(Color first) {
    GoBoard board = setUp();
    for (int move = 1; move <= 10; move++) {
      Color side = move % 2 == 1 ? first : first.opponent();
      pointsWith(Character.forDigit(move % 10, 10)).forEach(at -> board.play(GoMove.of(side, at)));
    }
    List<String> after = new ArrayList<>();
    for (String stones : of(board, area()).rows) {
      char[] signs = rows.get(after.size()).toCharArray();
      for (int column = 0; column < signs.length; column++) {
        signs[column] = signs[column] == '?' ? '?' : stones.charAt(column);
      }
      after.add(new String(signs));
    }
    return new Diagram(after, top, bottom, left, right);
  }
}
