package io.github.kifukit.export;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the moves of one game's main line. */
final class MoveRows {
  private record Played(
      Node node, Move move, int number, Optional<String> position, Analysis best) {}

  private static final Cells<GameRow> BEFORE = GameRow.CELLS.only("file", "game");

  private static final Cells<Played> OWN =
      new Cells<Played>()
          .integer("number", row -> Optional.of(row.number))
          .text("side", row -> Optional.of(row.move.color()))
          .text("position", Played::position)
          .text("move", row -> Optional.of(row.move.notation()))
          .integer(
              "ms",
              row -> row.node.time().or(() -> row.node.clocks().used()).map(Duration::toMillis))
          .integer("score", row -> row.best.score())
          .text("mateBy", row -> row.best.mate().map(Analysis.Mate::winner))
          .integer("mateIn", row -> row.best.mate().flatMap(Analysis.Mate::moves))
          .real("winRate", row -> row.best.winRate())
          .real("lead", row -> row.best.lead());

  private static final Cells<GameRow> AFTER =
      GameRow.CELLS.only("winner", "ending", "blackRating", "whiteRating");

  static final List<Column> COLUMNS =
      Stream.of(BEFORE.columns(), OWN.columns(), AFTER.columns()).flatMap(List::stream).toList();

  private final Start start;
  private final Cursor cursor;
  private final List<@Nullable Object> before;
  private final List<@Nullable Object> after;

  private MoveRows(GameRow game) {
    start = game.game().start();
    cursor = game.game().cursor();
    before = BEFORE.of(game);
    after = AFTER.of(game);
  }

  static Stream<List<@Nullable Object>> of(GameRow game) {
    MoveRows rows = new MoveRows(game);
    return game.game().mainLine().stream().filter(node -> node.move().isPresent()).map(rows::rowOf);
  }

  /** Synchronized, because the caller may make the stream parallel. */
  private synchronized List<@Nullable Object> rowOf(Node node) {
    Optional<String> position = node.parent().map(cursor::goTo).flatMap(this::position);
    Analysis best = cursor.goTo(node).analysis().stream().findFirst().orElse(Analysis.EMPTY);
    List<@Nullable Object> row = new ArrayList<>(COLUMNS.size());
    row.addAll(before);
    row.addAll(
        OWN.of(new Played(node, node.move().orElseThrow(), cursor.moveNumber(), position, best)));
    row.addAll(after);
    return row;
  }

  private Optional<String> position(Cursor at) {
    if (start instanceof Start.Shogi) {
      return Optional.of(at.shogiPosition().toSfen());
    }
    return start instanceof Start.Go
        ? Optional.of(at.goPosition().toString().strip().replace('\n', '/'))
        : Optional.empty();
  }
}
