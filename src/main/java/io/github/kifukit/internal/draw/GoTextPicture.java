package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Markup;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;

/** A Go position as text. */
@JStache(path = "draw/go-text")
record GoTextPicture(
    List<String> columns, List<Row> rows, String caption, String captures, List<String> notes) {
  record Row(String name, List<String> cells) {}

  static String draw(GoFigure figure) {
    BoardSize size = figure.position.size();
    int width =
        Math.max(
            size.columns() > 25 ? 3 : 2,
            figure.highestNumber().map(number -> number.toString().length() + 2).orElse(0));
    List<Integer> columns = figure.window.columns();
    List<Row> rows = new ArrayList<>();
    for (int row : figure.window.rows()) {
      rows.add(
          new Row(
              pad(figure.rowName(row), 2),
              columns.stream()
                  .map(column -> pad(cell(figure, new Point(column, row)), width))
                  .toList()));
    }
    List<String> notes = new ArrayList<>(figure.notes());
    for (Markup.Mark mark : figure.markup.marks()) {
      notes.add(mark.shape().symbol() + " on " + size.nameOf(mark.point()));
    }
    for (Markup.Label label : figure.markup.labels()) {
      notes.add(Terminal.quote(label.text()) + " on " + size.nameOf(label.point()));
    }
    return GoTextPictureRenderer.of()
        .execute(
            new GoTextPicture(
                columns.stream().map(column -> pad(BoardSize.columnName(column), width)).toList(),
                rows,
                figure.caption(),
                figure.captures(),
                notes));
  }

  private static String cell(GoFigure figure, Point point) {
    GoFigure.Stone stone = figure.stones.get(point);
    if (stone == null) {
      return GoFigure.isStarPoint(point, figure.position.size()) ? "+" : ".";
    }
    return (stone.color() == Color.BLACK ? "X" : "O")
        + (stone.number() == null ? "" : stone.number());
  }

  private static String pad(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
