package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Drawing.Numbering;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Setup;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a picture of a Go board shows. With move numbers it is a figure, usually as in books: every
 * numbered stone stays on the board, and a move onto a point that shows a stone becomes a note.
 */
public final class GoFigure {
  record Stone(Color color, @Nullable Integer number) {}

  private record Played(GoMove move, int number) {}

  final GoPosition position;
  final Markup markup;
  final Map<Point, Stone> stones = new LinkedHashMap<>();
  final Window window;
  final FigureStyle style;

  /** The point that gets a dot, where no numbers show the last move. */
  final @Nullable Point last;

  private final Node node;
  private final List<String> notes = new ArrayList<>();
  private final List<Played> played = new ArrayList<>();

  /** Looks at the position at a cursor, and leaves the cursor there. */
  public GoFigure(Cursor cursor, Drawing drawing) {
    node = cursor.node();
    position = cursor.goPosition();
    style = drawing.style();
    Numbering numbering = drawing.numbering();
    if (numbering == null) {
      showStonesOf(position);
      markup = cursor.markup();
    } else {
      FigureMarkup merged =
          new FigureMarkup(number(cursor, numbering), this::numberAt, position.size()::nameOf);
      markup = merged.drawn;
      if (style.listsMoves()) {
        played.forEach(move -> noteOn(move).ifPresent(notes::add));
      }
      notes.addAll(merged.notes);
    }
    last = numbering == null ? dottedPoint(node, markup).orElse(null) : null;
    Window view = Window.whole(position.size(), drawing.side()).exactly(markup.view());
    window = drawing.crop().choose(view, this::usedPoints);
  }

  /** The markup at a cursor from black's side, with only the stones that it stands on. */
  GoFigure(Cursor cursor, Drawing.Crop crop) {
    node = cursor.node();
    position = cursor.goPosition();
    markup = cursor.markup();
    last = null;
    style = FigureStyle.USUAL;
    Window view = Window.whole(position.size(), Color.BLACK).exactly(markup.view());
    window = crop.choose(view, this::usedPoints).from(Color.BLACK);
    for (Point point : markedPoints(markup)) {
      if (window.shows(point)) {
        position.stoneAt(point).ifPresent(color -> stones.put(point, new Stone(color, null)));
      }
    }
  }

  /** The last move gets a dot, unless something else is drawn on it. */
  public static Optional<Point> dottedPoint(Node node, Markup markup) {
    return node.goMove()
        .flatMap(GoMove::point)
        .filter(point -> !markedPoints(markup).contains(point));
  }

  /** Returns the points that have a stone, a mark or a label. */
  public Set<Point> usedPoints() {
    Set<Point> used = markedPoints(markup);
    used.addAll(stones.keySet());
    return used;
  }

  private static Set<Point> markedPoints(Markup markup) {
    Set<Point> marked = new HashSet<>();
    markup.marks().forEach(mark -> marked.add(mark.point()));
    markup.labels().forEach(label -> marked.add(label.point()));
    return marked;
  }

  /** Returns what the stones cannot show, such as "20 at 12". */
  public List<String> notes() {
    return notes;
  }

  private void showStonesOf(GoPosition shown) {
    for (Point point : shown.size().points()) {
      Color color = shown.stoneAt(point).orElse(null);
      if (color != null) {
        stones.put(point, new Stone(color, null));
      }
    }
  }

  /** Places the stones, and returns the markup of the commented nodes and of the last. */
  private List<FigureMarkup.Source> number(Cursor cursor, Numbering numbering) {
    Deque<Node> path = new ArrayDeque<>();
    boolean isAboveFirst;
    do {
      path.push(cursor.node());
      isAboveFirst = cursor.back();
    } while (isAboveFirst && path.getFirst() != numbering.first());
    if (isAboveFirst) {
      showStonesOf(cursor.goPosition());
    }
    int number = numbering.numberBefore();
    List<FigureMarkup.Source> sources = new ArrayList<>();
    for (Node step : path) {
      Setup setup = step.setup();
      setup.emptied().forEach(stones::remove);
      setup.black().forEach(point -> stones.put(point, new Stone(Color.BLACK, null)));
      setup.white().forEach(point -> stones.put(point, new Stone(Color.WHITE, null)));
      GoMove move = step.goMove().orElse(null);
      number =
          numbering.obeysRecord() ? GoNumbers.after(number, step) : number + (move == null ? 0 : 1);
      if (move != null) {
        place(move, number);
      }
      if (step == node || step.comment().isPresent()) {
        cursor.goTo(step);
        sources.add(new FigureMarkup.Source(step, number, cursor.markup()));
      }
    }
    if (!style.keepsCaptured()) {
      stones.keySet().removeIf(point -> position.stoneAt(point).isEmpty());
    }
    return sources;
  }

  Optional<Integer> numberAt(Point point) {
    return Optional.ofNullable(stones.get(point)).map(Stone::number);
  }

  private void place(GoMove move, int number) {
    Stone stone = new Stone(move.color(), number);
    played.add(new Played(move, number));
    move.point()
        .filter(position.size()::contains)
        .ifPresent(
            point -> stones.merge(point, stone, (old, now) -> style.keepsCaptured() ? old : now));
  }

  /** Says where a move was played, unless its stone shows that. */
  private Optional<String> noteOn(Played turn) {
    Point point = turn.move.point().filter(position.size()::contains).orElse(null);
    if (point == null) {
      return Optional.of(turn.number + " " + nameOf(turn.move));
    }
    return new Stone(turn.move.color(), turn.number).equals(stones.get(point))
        ? Optional.empty()
        : Optional.of(
            turn.number
                + " at "
                + numberAt(point).map(String::valueOf).orElseGet(() -> nameOf(turn.move)));
  }

  private String nameOf(GoMove move) {
    BoardSize size = position.size();
    return move.point()
        .map(point -> size.contains(point) ? size.nameOf(point) : "off the board")
        .orElse("passes");
  }

  /** Returns the greatest number on a stone or in a note. */
  Optional<Integer> highestNumber() {
    return played.stream().map(Played::number).max(Integer::compare);
  }

  /** Returns words such as "Moves 51–100" or "Move 12: white Q16". */
  String caption() {
    if (!played.isEmpty()) {
      return "Moves " + played.get(0).number + "–" + played.get(played.size() - 1).number;
    }
    int number = GoNumbers.upTo(Optional.of(node));
    return node.goMove()
        .map(move -> "Move " + number + ": " + move.color() + " " + nameOf(move))
        .orElse(number == 0 ? "Start" : "Move " + number);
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

  /** Returns the star points, row by row. */
  public static List<Point> starPoints(BoardSize size) {
    List<Point> stars = new ArrayList<>();
    for (int row : starLines(size.rows())) {
      for (int column : starLines(size.columns())) {
        stars.add(new Point(column, row));
      }
    }
    stars.removeIf(point -> !isStarPoint(point, size));
    return stars;
  }

  private static int[] starLines(int lines) {
    return IntStream.range(0, lines)
        .filter(line -> 2 * line + 1 == lines || isCornerLine(line, lines))
        .toArray();
  }

  /** Corners from 7 lines on, the centre where there is one, and the sides from 15 lines on. */
  public static boolean isStarPoint(Point point, BoardSize size) {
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
    return lines >= 7 && Math.min(line, lines - 1 - line) == (lines >= 13 ? 3 : 2);
  }
}
