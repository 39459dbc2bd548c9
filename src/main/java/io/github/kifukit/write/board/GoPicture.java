package io.github.kifukit.write.board;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Markup;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.text.Terminal;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Go position as SVG. One unit of the drawing is a thirtieth of the distance between lines. */
@JStache(path = "board/go-svg")
public final class GoPicture {
  private static final int CELL = 30;
  private static final int MARGIN = 42;
  private static final int LINE_HEIGHT = 20;
  private static final int LETTER_WIDTH = 8;

  record Line(int x1, int y1, int x2, int y2, boolean heavy) {}

  /** {@code paper} fills a hollow mark, and so hides the grid under one on an empty point. */
  record Spot(int x, int y, String name, String ink, String paper) {}

  /** {@code cleared}: whether the grid under it is painted over. */
  record Text(int x, int y, String text, int size, String ink, boolean cleared) {}

  private final GoFigure figure;
  private final BoardSize size;
  private final List<String> captions = new ArrayList<>();

  // The part of the board that is shown.
  private final int left;
  private final int top;
  private final int right;
  private final int bottom;

  private GoPicture(GoFigure figure, GameInfo info) {
    this.figure = figure;
    size = figure.position.size();
    List<Point> view = figure.markup.view().stream().filter(size::contains).toList();
    left = view.stream().mapToInt(Point::column).min().orElse(0);
    top = view.stream().mapToInt(Point::row).min().orElse(0);
    right = view.stream().mapToInt(Point::column).max().orElse(size.columns() - 1);
    bottom = view.stream().mapToInt(Point::row).max().orElse(size.rows() - 1);
    wrap(
        Stream.concat(
                info.black().map(name -> "● " + name).stream(),
                info.white().map(name -> "○ " + name).stream())
            .toList(),
        " \u00A0 ");
    wrap(List.of(figure.caption, figure.captures()), " · ");
    wrap(figure.notes, ", ");
  }

  public static String draw(Cursor cursor, GameInfo info, int firstNumbered) {
    return GoPictureRenderer.of().execute(new GoPicture(new GoFigure(cursor, firstNumbered), info));
  }

  private void wrap(List<String> items, String separator) {
    int columns = width() / LETTER_WIDTH - 2;
    String line = "";
    for (String item : items) {
      if (!line.isEmpty() && Terminal.width(line + separator + item) > columns) {
        captions.add(line);
        line = "";
      }
      line += (line.isEmpty() ? "" : separator) + Terminal.clip(item, columns);
    }
    if (!line.isEmpty()) {
      captions.add(line);
    }
  }

  int width() {
    return Math.max(260, x(right) + MARGIN);
  }

  int height() {
    return y(bottom) + MARGIN + captions.size() * LINE_HEIGHT + 10;
  }

  private int x(int column) {
    return MARGIN + (column - left) * CELL;
  }

  private int y(int row) {
    return MARGIN + (row - top) * CELL;
  }

  private boolean shows(Point point) {
    return point.column() >= left
        && point.column() <= right
        && point.row() >= top
        && point.row() <= bottom;
  }

  /** Where the view cuts the board, the lines run on for half a cell. */
  List<Line> grid() {
    List<Line> lines = new ArrayList<>();
    for (int column = left; column <= right; column++) {
      lines.add(
          new Line(
              x(column),
              y(top) - overhang(top > 0),
              x(column),
              y(bottom) + overhang(bottom < size.rows() - 1),
              column == 0 || column == size.columns() - 1));
    }
    for (int row = top; row <= bottom; row++) {
      lines.add(
          new Line(
              x(left) - overhang(left > 0),
              y(row),
              x(right) + overhang(right < size.columns() - 1),
              y(row),
              row == 0 || row == size.rows() - 1));
    }
    return lines;
  }

  private static int overhang(boolean cut) {
    return cut ? CELL / 2 : 0;
  }

  List<Spot> starPoints() {
    return IntStream.rangeClosed(top, bottom)
        .boxed()
        .flatMap(
            row -> IntStream.rangeClosed(left, right).mapToObj(column -> new Point(column, row)))
        .filter(figure::isStarPoint)
        .map(point -> spot(point, "hoshi"))
        .toList();
  }

  List<Spot> stones() {
    return figure.stones.entrySet().stream()
        .filter(entry -> shows(entry.getKey()))
        .map(entry -> spot(entry.getKey(), entry.getValue().color().toString()))
        .toList();
  }

  /** The last move gets a dot, unless something else is drawn on it. */
  List<Spot> marks() {
    List<Spot> marks = new ArrayList<>();
    figure.markup.marks().stream()
        .filter(mark -> shows(mark.point()))
        .forEach(mark -> marks.add(spot(mark.point(), mark.shape().id())));
    if (figure.last != null && shows(figure.last) && !annotated().contains(figure.last)) {
      marks.add(spot(figure.last, "hoshi"));
    }
    return marks;
  }

  private Set<Point> annotated() {
    return Stream.concat(
            figure.markup.marks().stream().map(Markup.Mark::point),
            figure.markup.labels().stream().map(Markup.Label::point))
        .collect(Collectors.toSet());
  }

  List<Spot> dimmed() {
    return figure.markup.dimmed().stream()
        .filter(this::shows)
        .map(point -> spot(point, "dim"))
        .toList();
  }

  private Spot spot(Point point, String name) {
    return new Spot(
        x(point.column()),
        y(point.row()),
        name,
        ink(point),
        figure.stones.containsKey(point) ? "none" : "#fff");
  }

  private String ink(Point point) {
    GoFigure.Stone stone = figure.stones.get(point);
    return stone != null && stone.color() == Color.BLACK ? "#fff" : "#000";
  }

  /** A move's number wins over a label on its stone, since the notes may refer to it. */
  List<Text> texts() {
    Map<Point, String> onPoints = new LinkedHashMap<>();
    figure
        .markup
        .labels()
        .forEach(label -> onPoints.put(label.point(), Terminal.clip(label.text(), 8)));
    figure.stones.forEach(
        (point, stone) ->
            Optional.ofNullable(stone.number())
                .ifPresent(number -> onPoints.put(point, number.toString())));
    List<Text> texts = new ArrayList<>();
    onPoints.forEach(
        (point, text) -> {
          if (shows(point)) {
            int fontSize = Math.min(16, 40 / Math.max(1, Terminal.width(text)));
            texts.add(
                new Text(
                    x(point.column()),
                    y(point.row()),
                    Xml.escape(text),
                    Math.max(7, fontSize),
                    ink(point),
                    !figure.stones.containsKey(point)));
          }
        });
    for (int column = left; column <= right; column++) {
      texts.add(new Text(x(column), y(top) - 27, GoFigure.columnName(column), 12, "#555", false));
    }
    for (int row = top; row <= bottom; row++) {
      texts.add(new Text(x(left) - 27, y(row), figure.rowName(row), 12, "#555", false));
    }
    for (int i = 0; i < captions.size(); i++) {
      texts.add(
          new Text(
              width() / 2,
              y(bottom) + MARGIN + i * LINE_HEIGHT,
              Xml.escape(captions.get(i)),
              14,
              "#000",
              false));
    }
    return texts;
  }

  /** Heavy ones are arrows. */
  List<Line> segments() {
    return Stream.concat(
            segments(figure.markup.lines(), false), segments(figure.markup.arrows(), true))
        .toList();
  }

  private Stream<Line> segments(List<Markup.Segment> segments, boolean arrow) {
    return segments.stream()
        .filter(segment -> shows(segment.from()) && shows(segment.to()))
        .map(
            segment ->
                new Line(
                    x(segment.from().column()),
                    y(segment.from().row()),
                    x(segment.to().column()),
                    y(segment.to().row()),
                    arrow));
  }
}
