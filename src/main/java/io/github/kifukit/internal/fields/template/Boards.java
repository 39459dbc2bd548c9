package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Boards as data, so that a template can draw its own without knowing a rule. In both games a place
 * is a column and a row, from 0 at the top left as black sees it.
 */
final class Boards {
  private static final Fields<Point> PLACE =
      new Fields<Point>().with("column", Point::column).with("row", Point::row);

  /** What stands on a place after a node. An emptied one has no color, and a stone no piece. */
  private record Change(Point place, Optional<Color> color, Optional<PieceType> piece) {}

  private static final Fields<Change> CHANGE =
      PLACE
          .through(Change::place)
          .with("color", Change::color)
          .with("piece", change -> change.piece.map(type -> String.valueOf(type.symbol())));

  private record Held(Optional<PieceType> piece, int count) {}

  private static final Fields<Held> HELD =
      new Fields<Held>()
          .with("piece", held -> held.piece.map(PieceType::japanese))
          .with("count", Held::count);

  private static final Fields<Function<Color, List<View<Held>>>> HANDS =
      new Fields<Function<Color, List<View<Held>>>>()
          .with("black", hand -> hand.apply(Color.BLACK))
          .with("white", hand -> hand.apply(Color.WHITE));

  private static final Fields<Markup.Mark> MARK =
      PLACE.through(Markup.Mark::point).with("shape", mark -> mark.shape().id());

  private static final Fields<Markup.Label> LABEL =
      PLACE.through(Markup.Label::point).with("text", Markup.Label::text);

  private record Grid(List<String> columns, List<String> rows, List<Point> starPoints) {}

  private static final Fields<Grid> GRID =
      new Fields<Grid>()
          .with("columns", Grid::columns)
          .with("rows", Grid::rows)
          .with("starPoints", grid -> PLACE.ofEach(grid.starPoints));

  private static final Markup NO_MARKUP =
      new Markup(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  private Boards() {}

  /** Returns the names of the columns and rows, and Go's star points. */
  static @Nullable View<?> grid(Start start) {
    if (start instanceof Start.Go go) {
      BoardSize size = go.size();
      return GRID.of(
          new Grid(
              names(size.columns(), BoardSize::columnName),
              names(size.rows(), row -> String.valueOf(size.rows() - row)),
              size.points().stream().filter(point -> GoFigure.isStarPoint(point, size)).toList()));
    }
    return start instanceof Start.Shogi
        ? GRID.of(
            new Grid(
                names(9, column -> String.valueOf(9 - column)),
                names(9, row -> Japanese.numeral(row + 1)),
                List.of()))
        : null;
  }

  private static List<String> names(int count, IntFunction<String> name) {
    return IntStream.range(0, count).mapToObj(name).toList();
  }

  /** Returns SFEN, or for Go a line of X, O and dots for each row. */
  static @Nullable String position(TemplateNode step) {
    if (step.game.view.isShogi()) {
      return step.cursor().shogiPosition().toSfen();
    }
    return step.game.view.isGo() ? step.cursor().goPosition().toString() : null;
  }

  /** Returns where a node's move ends. */
  static Optional<Point> pointOf(TemplateNode step) {
    Move move = step.node.move().orElse(null);
    if (move instanceof ShogiMove shogi) {
      return Optional.of(Window.pointOf(shogi.to()));
    }
    return move instanceof GoMove go ? go.point() : Optional.empty();
  }

  static Optional<View<Point>> destination(TemplateNode step) {
    return pointOf(step).map(PLACE::of);
  }

  /** Returns how the board differs from that at the parent; at the root, from an empty one. */
  static List<View<Change>> changes(TemplateNode step) {
    if (step.game.view.isShogi()) {
      return CHANGE.ofEach(shogiChanges(step));
    }
    return step.game.view.isGo() ? CHANGE.ofEach(goChanges(step)) : List.of();
  }

  private static List<Change> shogiChanges(TemplateNode step) {
    Position after = step.cursor().shogiPosition();
    List<Square> squares = new ArrayList<>(2);
    if (step.parent == null) {
      Square.all().stream()
          .filter(square -> after.pieceAt(square).isPresent())
          .forEach(squares::add);
    }
    step.node
        .shogiMove()
        .ifPresent(
            move -> {
              move.from().ifPresent(squares::add);
              squares.add(move.to());
            });
    List<Change> changes = new ArrayList<>(squares.size());
    for (Square square : squares) {
      Optional<Piece> piece = after.pieceAt(square);
      changes.add(
          new Change(Window.pointOf(square), piece.map(Piece::color), piece.map(Piece::type)));
    }
    return changes;
  }

  private static List<Change> goChanges(TemplateNode step) {
    GoPosition after = step.cursor().goPosition();
    Point played = pointOf(step).filter(after.size()::contains).orElse(null);
    // Most nodes only add a stone, and need no look at the board before.
    if (played != null && !changesHands(step) && step.node.properties().isEmpty()) {
      return List.of(new Change(played, after.stoneAt(played), Optional.empty()));
    }
    // Comparing the diagrams makes no Point for what has stayed the same.
    String now = after.toString();
    String before =
        step.parent == null
            ? now.replaceAll("[XO]", ".")
            : step.cursorBefore().goPosition().toString();
    int width = after.size().columns() + 1;
    List<Change> changes = new ArrayList<>();
    for (int i = 0; i < now.length(); i++) {
      if (now.charAt(i) != before.charAt(i)) {
        Point point = new Point(i % width, i / width);
        changes.add(new Change(point, after.stoneAt(point), Optional.empty()));
      }
    }
    return changes;
  }

  /** Returns each side's pieces in hand, or in Go the stones that it has captured. */
  static @Nullable View<?> hands(TemplateNode step) {
    if (step.game.view.isShogi()) {
      Position position = step.cursor().shogiPosition();
      return HANDS.of(color -> hand(position, color));
    }
    if (step.game.view.isGo()) {
      GoPosition position = step.cursor().goPosition();
      return HANDS.of(
          color -> List.of(HELD.of(new Held(Optional.empty(), position.capturedBy(color)))));
    }
    return null;
  }

  /** Whether a node is the root, or captures or drops something. */
  static boolean changesHands(TemplateNode step) {
    return step.parent == null
        || held(step.parent) != held(step)
        || step.node.shogiMove().filter(move -> move.from().isEmpty()).isPresent();
  }

  private static int held(TemplateNode step) {
    if (step.held < 0) {
      step.held = held(step, Color.BLACK) + held(step, Color.WHITE);
    }
    return step.held;
  }

  private static int held(TemplateNode step, Color color) {
    if (!step.game.view.isShogi()) {
      return step.game.view.isGo() ? step.cursor().goPosition().capturedBy(color) : 0;
    }
    Position position = step.cursor().shogiPosition();
    int count = 0;
    for (PieceType type : PieceType.IN_HAND) {
      count += position.inHand(color, type);
    }
    return count;
  }

  private static List<View<Held>> hand(Position position, Color color) {
    List<View<Held>> hand = new ArrayList<>();
    for (PieceType type : PieceType.IN_HAND) {
      int count = position.inHand(color, type);
      if (count > 0) {
        hand.add(HELD.of(new Held(Optional.of(type), count)));
      }
    }
    return hand;
  }

  private static Optional<Markup> markup(TemplateNode step) {
    return step.game.view.isGo() && (step.inheritsMarkup || !step.node.properties().isEmpty())
        ? Optional.of(step.cursor()).map(Cursor::markup)
        : Optional.empty();
  }

  static boolean setsLastingMarkup(Node node) {
    return !node.properties().isEmpty()
        && node.properties().stream().anyMatch(it -> it.id().equals("DD") || it.id().equals("VW"));
  }

  static Optional<Svg> overlay(TemplateNode step) {
    return markup(step)
        .filter(markup -> !markup.equals(NO_MARKUP))
        .map(markup -> new Svg(step.game.drawing.toOverlay(step.cursor())));
  }

  static List<View<Markup.Mark>> marks(TemplateNode step) {
    return markup(step).stream().flatMap(markup -> markup.marks().stream()).map(MARK::of).toList();
  }

  static List<View<Markup.Label>> labels(TemplateNode step) {
    return markup(step).stream()
        .flatMap(markup -> markup.labels().stream())
        .map(LABEL::of)
        .toList();
  }

  /** Servers put a circle on every move and mark the territory, but no comment refers to those. */
  static boolean isMarked(TemplateNode step) {
    return markup(step)
        .filter(
            markup ->
                !markup.labels().isEmpty()
                    || !markup.arrows().isEmpty()
                    || !markup.lines().isEmpty()
                    || markup.marks().stream().anyMatch(mark -> pointsAtSomething(mark, step)))
        .isPresent();
  }

  private static boolean pointsAtSomething(Markup.Mark mark, TemplateNode step) {
    return mark.shape() != Shape.BLACK_TERRITORY
        && mark.shape() != Shape.WHITE_TERRITORY
        && !pointOf(step).equals(Optional.of(mark.point()));
  }
}
