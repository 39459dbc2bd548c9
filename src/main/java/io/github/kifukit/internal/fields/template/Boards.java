package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.draw.ShogiFigure;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.property.Drawings;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.property.Markup;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.ShogiMove;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Boards as data, so that a template can draw its own without knowing a rule. In both games a place
 * is a column and a row, from 0 at the top left as black sees it.
 */
final class Boards {
  private static final Fields<Markup.Mark> MARK =
      Place.FIELDS.through(Markup.Mark::point).with("shape", mark -> mark.shape().id());

  private static final Fields<Markup.Label> LABEL =
      Place.FIELDS.through(Markup.Label::point).with("text", Markup.Label::text);

  private record Grid(List<String> columns, List<String> rows, List<Point> starPoints) {}

  private static final Fields<Grid> GRID =
      new Fields<Grid>()
          .with("columns", Grid::columns)
          .with("rows", Grid::rows)
          .with("starPoints", grid -> Place.FIELDS.ofEach(grid.starPoints));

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
              GoFigure.starPoints(size)));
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
    return pointOf(step).map(point -> Place.FIELDS.of(point));
  }

  /** Returns the place that a node's picture marks as that of the last move. */
  static Optional<Point> lastMark(TemplateNode step) {
    if (step.game.view.isShogi()) {
      return ShogiFigure.lastMove(step.node).map(move -> Window.pointOf(move.to()));
    }
    Markup drawn = markup(step).orElse(null);
    return drawn == null ? pointOf(step) : GoFigure.dottedPoint(step.node, drawn);
  }

  /** Most templates ask only where the hands change, and need no position then. */
  static @Nullable View<Hands> hands(TemplateNode step) {
    if (!step.game.hasBoard()) {
      return null;
    }
    Hands hands = step.boardStep().hands();
    return Hands.FIELDS.of(
        hands != null
            ? hands
            : step.game.view.isShogi()
                ? Hands.of(step.cursor().shogiPosition())
                : Hands.of(step.cursor().goPosition()));
  }

  private static Optional<Markup> markup(TemplateNode step) {
    return step.game.view.isGo() && (step.inheritsMarkup || Drawings.areIn(step.node.properties()))
        ? Optional.of(step.cursor().markup())
        : Optional.empty();
  }

  static boolean setsLastingMarkup(Node node) {
    return !node.properties().isEmpty()
        && node.properties().stream().anyMatch(it -> it.id().equals("DD") || it.id().equals("VW"));
  }

  static @Nullable SafeXml overlay(TemplateNode step, Drawing drawing) {
    return markup(step).filter(markup -> !markup.equals(NO_MARKUP)).isEmpty()
        ? null
        : drawing.toOverlay(step.cursor());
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
    return !mark.shape().isTerritory() && !pointOf(step).equals(Optional.of(mark.point()));
  }
}
