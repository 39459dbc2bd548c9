package io.github.kifukit.export;

import static io.github.kifukit.export.Columns.integer;
import static io.github.kifukit.export.Columns.real;
import static io.github.kifukit.export.Columns.text;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.record.EvaluationCurve.JudgedMove;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the moves of one game's main line. */
final class MoveRows {
  private record Played(GameView game, JudgedMove judged, Optional<Duration> time) {}

  private static final Fields<Played> FIELDS =
      new Fields<Played>()
          .with("number", row -> row.judged.number())
          .with("side", row -> row.judged.move().color())
          .with("position", row -> row.game.positionBefore(row.judged.node()))
          .with("move", row -> row.judged.move().notation())
          .with("ms", row -> row.time.map(Duration::toMillis))
          .with(
              "msLeft",
              row ->
                  row.judged
                      .node()
                      .clocks()
                      .timeLeft(row.judged.move().color())
                      .map(Duration::toMillis))
          .with(
              "search",
              row ->
                  row.judged.search().equals(Analysis.EMPTY)
                      ? null
                      : NodeView.ANALYSIS.of(row.judged.search()))
          .with("best", row -> row.judged.best().map(Move::notation))
          .with("loss", row -> row.judged.loss().map(loss -> Math.round(loss * 1e4) / 1e4));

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
          real("lead", "search", "lead"),
          text("best"),
          real("loss"));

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
    MoveTimes times = new MoveTimes(game.info());
    List<Played> all = new ArrayList<>();
    for (JudgedMove judged : game.record().evaluationCurve().moves()) {
      all.add(new Played(game, judged, times.next(judged.node(), judged.move().color())));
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
