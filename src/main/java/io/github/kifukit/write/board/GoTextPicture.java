package io.github.kifukit.write.board;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.text.Terminal;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A Go position as text. */
@JStache(path = "board/go-text")
public record GoTextPicture(
    List<String> columns, List<Row> rows, String caption, String captures, List<String> notes) {
  record Row(String name, List<String> cells) {}

  public static String draw(Cursor cursor, int firstNumbered) {
    GoFigure figure = new GoFigure(cursor, firstNumbered);
    BoardSize size = figure.position.size();
    int width =
        Math.max(
            size.columns() > 25 ? 3 : 2,
            firstNumbered > 0 ? String.valueOf(cursor.ply()).length() + 2 : 0);
    List<Row> rows = new ArrayList<>();
    for (int row = 0; row < size.rows(); row++) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < size.columns(); column++) {
        cells.add(pad(cell(figure, new Point(column, row)), width));
      }
      rows.add(new Row(pad(figure.rowName(row), 2), cells));
    }
    List<String> columns =
        IntStream.range(0, size.columns())
            .mapToObj(column -> pad(GoFigure.columnName(column), width))
            .toList();
    List<String> notes = new ArrayList<>(figure.notes);
    figure
        .markup
        .marks()
        .forEach(mark -> notes.add(mark.shape().symbol() + " on " + figure.name(mark.point())));
    figure
        .markup
        .labels()
        .forEach(
            label -> notes.add(Terminal.quote(label.text()) + " on " + figure.name(label.point())));
    return GoTextPictureRenderer.of()
        .execute(new GoTextPicture(columns, rows, figure.caption, figure.captures(), notes));
  }

  private static String cell(GoFigure figure, Point point) {
    GoFigure.Stone stone = figure.stones.get(point);
    if (stone == null) {
      return figure.isStarPoint(point) ? "+" : ".";
    }
    return (stone.color() == Color.BLACK ? "X" : "O")
        + (stone.number() == null ? "" : stone.number());
  }

  private static String pad(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
