package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.search.NextMoves;
import io.github.kifukit.search.Query;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tabulates the moves that followed a pattern. Those of Go are also lettered on its diagram. */
final class FoundNextMoves implements Finding {
  /** There is no o and no x, which would look like stones. */
  private static final String LETTERS = "abcdefghijklmnpqrstuvwyz";

  private final Console console;
  private final Query query;
  private final boolean json;
  private final NextMoves next = new NextMoves();

  FoundNextMoves(Console console, Query query, boolean json) {
    this.console = console;
    this.query = query;
    this.json = json;
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    NextMoves.Row row = NextMoves.Row.of(game.record(), query.match(game.record()).orElseThrow());
    return () -> next.add(row);
  }

  @Override
  public void finish() {
    List<NextMoves.Row> rows = next.rows();
    if (json) {
      rows.forEach(row -> console.print(asJson(row)));
    } else if (!rows.isEmpty()) {
      printTable(rows);
    }
  }

  private void printTable(List<NextMoves.Row> rows) {
    Map<Point, Character> letters = new HashMap<>();
    rows.stream()
        .flatMap(row -> point(row).stream())
        .distinct()
        .limit(LETTERS.length())
        .forEach(point -> letters.put(point, LETTERS.charAt(letters.size())));
    Optional<String> diagram = query.patterns().get(0).draw(letters);
    diagram.ifPresent(text -> console.print(text + "\n"));

    List<String> numbers = new ArrayList<>(Score.HEADINGS);
    diagram.ifPresent(unused -> numbers.add("later"));
    Table table = new Table(console, Table.row("move", numbers), Set.copyOf(numbers));
    for (NextMoves.Row row : rows) {
      List<String> cells = new ArrayList<>(score(row).cells());
      String letter = point(row).map(letters::get).map(known -> " " + known).orElse("");
      cells.add(0, row.move().map(FoundNextMoves::name).orElse("none") + letter);
      diagram.ifPresent(unused -> cells.add(String.valueOf(row.later())));
      table.add(cells);
    }
    table.flush();
  }

  private static String name(Move move) {
    return move instanceof ShogiMove shogi
        ? Notation.mark(move.color()) + Notation.toKif(shogi, null)
        : move.notation();
  }

  private static Optional<Point> point(NextMoves.Row row) {
    return row.move().flatMap(move -> move instanceof GoMove go ? go.point() : Optional.empty());
  }

  private static Score score(NextMoves.Row row) {
    return new Score(row.outcomes(), row.move().map(Move::color).orElse(Color.BLACK));
  }

  private static String asJson(NextMoves.Row row) {
    return JsonLine.of(
        Score.FIELDS
            .with("move", unused -> row.move().map(Move::notation))
            .with("later", unused -> row.later())
            .of(score(row)));
  }
}
