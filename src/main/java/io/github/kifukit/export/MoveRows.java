package io.github.kifukit.export;

import static io.github.kifukit.export.Columns.integer;
import static io.github.kifukit.export.Columns.real;
import static io.github.kifukit.export.Columns.text;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the moves of one game's main line. */
final class MoveRows {
  private record Played(
      GameView game, Node node, int number, Move move, Analysis search, Optional<Duration> time) {}

  private static final Fields<Played> FIELDS =
      new Fields<Played>()
          .with("number", Played::number)
          .with("side", row -> row.move.color())
          .with("position", row -> row.game.positionBefore(row.node))
          .with("move", row -> row.move.notation())
          .with("ms", row -> row.time.map(Duration::toMillis))
          .with(
              "msLeft", row -> row.node.clocks().timeLeft(row.move.color()).map(Duration::toMillis))
          .with(
              "search",
              row -> row.search.equals(Analysis.EMPTY) ? null : NodeView.ANALYSIS.of(row.search));

  private static final Columns BEFORE = new Columns(text("file"), integer("game"));

  private static final Columns OWN =
      new Columns(
          integer("number"),
          text("side"),
          text("position"),
          text("move"),
          integer("ms"),
          integer("msLeft"),
          integer("score", "search", "score"),
          text("mateBy", "search", "mate", "winner"),
          integer("mateIn", "search", "mate", "in"),
          real("winRate", "search", "winRate"),
          real("lead", "search", "lead"));

  private static final Columns AFTER =
      new Columns(
          text("winner"),
          text("ending"),
          integer("blackRating", "players", "black", "rating"),
          integer("whiteRating", "players", "white", "rating"),
          integer("handicap"),
          integer("mainTime", "timeControl", "main"),
          integer("byoyomi", "timeControl", "byoyomi"),
          integer("increment", "timeControl", "increment"));

  static final List<Column> COLUMNS =
      Stream.of(BEFORE, OWN, AFTER).flatMap(part -> part.list().stream()).toList();

  private final List<@Nullable Object> before;
  private final List<@Nullable Object> after;

  private MoveRows(GameView game) {
    before = BEFORE.cellsOf(GameView.FIELDS.of(game));
    after = AFTER.cellsOf(GameView.FIELDS.of(game));
  }

  static Stream<List<@Nullable Object>> of(GameView game) {
    List<Analysis> searches = game.record().searchesBeforeMoves();
    MoveTimes times = new MoveTimes(game.info());
    List<Played> all = new ArrayList<>();
    Cursor cursor = game.record().cursor();
    for (Node node : game.record().mainLine()) {
      cursor.goTo(node);
      Move move = node.move().orElse(null);
      if (move != null) {
        Analysis search = searches.get(all.size());
        all.add(
            new Played(
                game, node, cursor.moveNumber(), move, search, times.next(node, move.color())));
      }
    }
    return all.stream().map(new MoveRows(game)::rowOf);
  }

  /** Synchronized, because the caller may make the stream parallel. */
  private synchronized List<@Nullable Object> rowOf(Played move) {
    List<@Nullable Object> row = new ArrayList<>(COLUMNS.size());
    row.addAll(before);
    row.addAll(OWN.cellsOf(FIELDS.of(move)));
    row.addAll(after);
    return row;
  }
}
