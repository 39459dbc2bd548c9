package io.github.kifukit.write.board;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Setup;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a picture of a Go board shows. With move numbers it is a figure as in books: every numbered
 * stone stays on the board, and a move onto a point that shows a stone becomes a note.
 */
final class GoFigure {
  record Stone(Color color, @Nullable Integer number) {}

  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  final GoPosition position;
  final Markup markup;
  final Map<Point, Stone> stones = new LinkedHashMap<>();
  final List<String> notes = new ArrayList<>();
  final @Nullable Point last;
  final String caption;

  /** {@code firstNumbered} is the first move to show its number, or 0 for none. */
  GoFigure(Cursor cursor, int firstNumbered) {
    position = cursor.goPosition();
    markup = cursor.markup();
    int ply = cursor.ply();
    GoMove move = cursor.node().goMove().orElse(null);
    boolean numbered = firstNumbered > 0 && firstNumbered <= ply;
    if (numbered) {
      number(cursor, firstNumbered);
    } else {
      showStonesOf(position);
    }
    last = numbered || move == null ? null : move.point().orElse(null);
    String played =
        move == null
            ? ""
            : ": "
                + move.color()
                + " "
                + move.point()
                    .filter(position.size()::contains)
                    .map(this::name)
                    .orElse(move.point().isEmpty() ? "passes" : "off the board");
    caption =
        numbered
            ? "Moves " + firstNumbered + "–" + ply
            : ply == 0 ? "Start" : "Move " + ply + played;
  }

  private void showStonesOf(GoPosition shown) {
    for (int row = 0; row < shown.size().rows(); row++) {
      for (int column = 0; column < shown.size().columns(); column++) {
        Color color = shown.stoneAt(new Point(column, row)).orElse(null);
        if (color != null) {
          stones.put(new Point(column, row), new Stone(color, null));
        }
      }
    }
  }

  private void number(Cursor cursor, int first) {
    Node end = cursor.node();
    Deque<Node> path = new ArrayDeque<>();
    for (boolean more = true; more && cursor.ply() >= first; more = cursor.back()) {
      path.push(cursor.node());
    }
    if (cursor.ply() < first) {
      showStonesOf(cursor.goPosition());
    }
    int number = first;
    for (Node node : path) {
      Setup setup = node.setup();
      setup.emptied().forEach(stones::remove);
      setup.black().forEach(point -> stones.put(point, new Stone(Color.BLACK, null)));
      setup.white().forEach(point -> stones.put(point, new Stone(Color.WHITE, null)));
      if (node.goMove().isPresent()) {
        place(node.goMove().get(), number);
      }
      number += node.move().isPresent() ? 1 : 0;
    }
    cursor.goTo(end);
  }

  private void place(GoMove move, int number) {
    Point point = move.point().filter(position.size()::contains).orElse(null);
    Stone shown = point == null ? null : stones.putIfAbsent(point, new Stone(move.color(), number));
    if (point == null) {
      notes.add(number + (move.point().isEmpty() ? " passes" : " off the board"));
    } else if (shown != null) {
      notes.add(number + " at " + (shown.number != null ? shown.number.toString() : name(point)));
    }
  }

  /** Returns the name of a point as players say it, such as Q16. */
  String name(Point point) {
    return columnName(point.column()) + rowName(point.row());
  }

  static String columnName(int column) {
    int letters = COLUMNS.length();
    return (column < letters ? "" : String.valueOf(COLUMNS.charAt(column / letters - 1)))
        + COLUMNS.charAt(column % letters);
  }

  String rowName(int row) {
    return String.valueOf(position.size().rows() - row);
  }

  String captures() {
    return "captures: black "
        + position.capturedBy(Color.BLACK)
        + ", white "
        + position.capturedBy(Color.WHITE);
  }

  /** Corners from 7 lines on, the centre where there is one, and the sides from 15 lines on. */
  boolean isStarPoint(Point point) {
    BoardSize size = position.size();
    boolean midColumn = 2 * point.column() + 1 == size.columns();
    boolean midRow = 2 * point.row() + 1 == size.rows();
    boolean cornerColumn = isCornerLine(point.column(), size.columns());
    boolean cornerRow = isCornerLine(point.row(), size.rows());
    return (cornerColumn && cornerRow)
        || (midColumn && midRow && size.columns() >= 5)
        || (midColumn && cornerRow && size.columns() >= 15)
        || (midRow && cornerColumn && size.rows() >= 15);
  }

  private static boolean isCornerLine(int line, int lines) {
    return lines >= 7 && Math.min(line, lines - 1 - line) == (lines >= 12 ? 3 : 2);
  }
}
