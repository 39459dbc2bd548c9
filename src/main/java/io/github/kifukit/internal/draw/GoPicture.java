package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Markup;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Go position as SVG. One unit of the drawing is a thirtieth of the distance between lines. */
@JStache(path = "draw/go-svg")
final class GoPicture {
  static final int CELL = 30;
  static final int MARGIN = 42;

  /** On the sides of a board that have neither coordinates nor a caption. */
  private static final int BARE_MARGIN = 18;

  /** The shape of a star point, and of the mark on the last move. */
  private static final String DOT = "hoshi";

  private static final int LINE_HEIGHT = 20;
  private static final int LETTER_WIDTH = 8;
  private static final int CAPTION_WIDTH = 260;

  record Segment(int x1, int y1, int x2, int y2, boolean isArrow) {}

  /** {@code paper} fills a hollow mark, and so hides the grid under one on an empty point. */
  record Spot(int x, int y, String name, String ink, String paper, @Nullable String part) {}

  record Coordinate(int x, int y, String text) {}

  /** {@code cleared}: whether the grid under it is painted over. */
  record Text(int x, int y, String text, int size, String ink, boolean cleared) {}

  /** The markup alone, to lie on a board that a page draws. */
  @JStache(path = "draw/go-overlay")
  record Overlay(GoPicture picture) {}

  private final GoFigure figure;
  final Window window;

  /** Whether this is a {@link BlankBoard}, whose shapes the page defines. */
  final boolean isBlank;

  private final boolean isCaptioned;

  /** On the left and above. */
  private final int margin;

  private final List<String> captions = new ArrayList<>();

  private GoPicture(GoFigure figure, Drawing drawing, boolean isBlank) {
    this.isBlank = isBlank;
    this.figure = figure;
    window = figure.window;
    isCaptioned = drawing.isCaptioned();
    margin = figure.style.hasCoordinates() ? MARGIN : BARE_MARGIN;
    if (isCaptioned) {
      GameInfo info = drawing.info();
      wrap(
          Stream.concat(
                  info.black().map(name -> "● " + name).stream(),
                  info.white().map(name -> "○ " + name).stream())
              .toList(),
          " \u00A0 ");
      wrap(List.of(figure.caption(), figure.captures()), " · ");
      wrap(figure.notes(), ", ");
    }
  }

  static SafeXml draw(GoFigure figure, Drawing drawing) {
    return new GoPicture(figure, drawing, false).toSvg();
  }

  static SafeXml blank(Window window) {
    GameRecord empty = GameRecord.builder(new Start.Go(window.size())).build();
    Drawing drawing = Drawing.of(empty.info()).withoutCaption().cropped((usual, used) -> window);
    GoFigure figure = new GoFigure(empty.cursor(), drawing);
    return new GoPicture(figure, drawing, true).toSvg();
  }

  static SafeXml overlay(GoFigure figure, Drawing drawing) {
    Overlay overlay = new Overlay(new GoPicture(figure, drawing, false));
    return new SafeXml(
        out -> new OverlayRenderer(SafeXml.FORMATTER, Function.identity()).execute(overlay, out));
  }

  private SafeXml toSvg() {
    return new SafeXml(
        out -> new GoPictureRenderer(SafeXml.FORMATTER, Function.identity()).execute(this, out));
  }

  /** An overlay has the board's top left point at 0, 0, wherever the window is. */
  int overlayLeft() {
    return -x(0);
  }

  int overlayTop() {
    return -y(0);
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

  private int boardWidth() {
    return (window.width() - 1) * CELL;
  }

  private int boardBottom() {
    return margin + (window.height() - 1) * CELL;
  }

  /** A narrow board stands in the middle above its caption. */
  private int boardLeft() {
    return isCaptioned ? (width() - boardWidth()) / 2 : margin;
  }

  int width() {
    return isCaptioned
        ? Math.max(CAPTION_WIDTH, boardWidth() + 2 * MARGIN)
        : boardWidth() + margin + BARE_MARGIN;
  }

  int height() {
    return boardBottom()
        + (isCaptioned ? MARGIN + captions.size() * LINE_HEIGHT + 10 : BARE_MARGIN);
  }

  private int x(int column) {
    return boardLeft() + window.across(column) * CELL;
  }

  private int y(int row) {
    return margin + window.down(row) * CELL;
  }

  /** Where the window cuts the board, the lines run on for half a cell. */
  List<Window.GridLine> grid() {
    int top = margin - overhang(window.isCutAbove());
    int bottom = boardBottom() + overhang(window.isCutBelow());
    int left = boardLeft() - overhang(window.isCutLeft());
    int right = boardLeft() + boardWidth() + overhang(window.isCutRight());
    List<Window.GridLine> lines = new ArrayList<>();
    for (int column : window.columns()) {
      lines.add(
          new Window.GridLine(x(column), top, x(column), bottom, window.isEdgeColumn(column)));
    }
    for (int row : window.rows()) {
      lines.add(new Window.GridLine(left, y(row), right, y(row), window.isEdgeRow(row)));
    }
    return lines;
  }

  private static int overhang(boolean cut) {
    return cut ? CELL / 2 : 0;
  }

  List<Spot> starPoints() {
    return GoFigure.starPoints(window.size()).stream()
        .filter(point -> figure.style.hasStarPoints() && window.shows(point))
        .map(point -> spot(point, DOT))
        .toList();
  }

  List<Coordinate> coordinates() {
    if (!figure.style.hasCoordinates()) {
      return List.of();
    }
    List<Coordinate> names = new ArrayList<>();
    for (int column : window.columns()) {
      names.add(new Coordinate(x(column), margin - 27, BoardSize.columnName(column)));
    }
    for (int row : window.rows()) {
      names.add(new Coordinate(boardLeft() - 27, y(row), figure.rowName(row)));
    }
    return names;
  }

  List<Spot> stones() {
    if (isBlank) {
      return Stream.of(Color.values())
          .map(color -> new Spot(0, 0, color.toString(), inkOn(color), "none", color.toString()))
          .toList();
    }
    List<Spot> stones = new ArrayList<>();
    figure.stones.forEach(
        (point, stone) -> {
          if (window.shows(point)) {
            stones.add(spot(point, stone.color().toString(), stone));
          }
        });
    return stones;
  }

  /** No mark covers a number. */
  List<Spot> marks() {
    if (isBlank) {
      return Stream.of(Color.values())
          .map(color -> new Spot(0, 0, DOT, inkOn(color), "none", "last " + color))
          .toList();
    }
    List<Spot> marks = new ArrayList<>();
    figure.markup.marks().stream()
        .filter(mark -> window.shows(mark.point()) && figure.numberAt(mark.point()).isEmpty())
        .forEach(mark -> marks.add(spot(mark.point(), mark.shape().id())));
    if (figure.last != null && window.shows(figure.last)) {
      marks.add(spot(figure.last, DOT));
    }
    return marks;
  }

  List<Spot> dimmed() {
    return figure.markup.dimmed().stream()
        .filter(window::shows)
        .map(point -> spot(point, "dim"))
        .toList();
  }

  private Spot spot(Point point, String name) {
    return spot(point, name, figure.stones.get(point));
  }

  private Spot spot(Point point, String name, GoFigure.@Nullable Stone stone) {
    return new Spot(
        x(point.column()),
        y(point.row()),
        name,
        inkOn(stone == null ? null : stone.color()),
        stone == null ? "#fff" : "none",
        null);
  }

  private String ink(Point point) {
    GoFigure.Stone stone = figure.stones.get(point);
    return inkOn(stone == null ? null : stone.color());
  }

  private static String inkOn(@Nullable Color stone) {
    return stone == Color.BLACK ? "#fff" : "#000";
  }

  /** A move's number wins over a label on its stone, since the notes may refer to it. */
  List<Text> texts() {
    Map<Point, String> onPoints = new LinkedHashMap<>();
    figure
        .markup
        .labels()
        .forEach(label -> onPoints.put(label.point(), Terminal.clip(label.text(), 8)));
    figure.stones.forEach(
        (point, stone) -> {
          Integer number = stone.number();
          if (number != null) {
            onPoints.put(point, number.toString());
          }
        });
    List<Text> texts = new ArrayList<>();
    onPoints.forEach(
        (point, text) -> {
          if (window.shows(point)) {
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
    for (int i = 0; i < captions.size(); i++) {
      texts.add(
          new Text(
              width() / 2,
              boardBottom() + MARGIN + i * LINE_HEIGHT,
              Xml.escape(captions.get(i)),
              14,
              "#000",
              false));
    }
    return texts;
  }

  List<Segment> segments() {
    return Stream.concat(
            segments(figure.markup.lines(), false), segments(figure.markup.arrows(), true))
        .toList();
  }

  private Stream<Segment> segments(List<Markup.Segment> segments, boolean arrow) {
    return segments.stream()
        .filter(segment -> window.shows(segment.from()) && window.shows(segment.to()))
        .map(
            segment ->
                new Segment(
                    x(segment.from().column()),
                    y(segment.from().row()),
                    x(segment.to().column()),
                    y(segment.to().row()),
                    arrow));
  }
}
