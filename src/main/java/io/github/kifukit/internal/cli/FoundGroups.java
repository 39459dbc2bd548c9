package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.search.GroupedResults;
import io.github.kifukit.search.GroupedResults.Row;
import io.github.kifukit.search.Grouping;
import io.github.kifukit.search.Query;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Counts how the games went for each opening, castle, player, opponent, year or month. */
final class FoundGroups implements Finding {
  private static final List<String> FOR_BLACK =
      List.of("games", "black won", "white won", "drawn", "black's rate");

  private final Console console;
  private final Grouping grouping;
  private final boolean json;
  private final GroupedResults results;

  FoundGroups(Console console, Query query, Grouping grouping, Openings openings, boolean json) {
    this.console = console;
    this.grouping = grouping;
    this.json = json;
    results = new GroupedResults(query, grouping, openings::of);
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    List<Row> rows = results.rowsOf(game.record());
    return () -> rows.forEach(results::add);
  }

  @Override
  public void finish() {
    List<String> headings = results.isForBlack() ? FOR_BLACK : Score.HEADINGS;
    Table table =
        new Table(console, Table.row(grouping.toString(), headings), Set.copyOf(headings));
    for (Row row : results.rows()) {
      Score score = new Score(row.outcomes(), Color.BLACK);
      if (json) {
        Fields<Score> named =
            new Fields<Score>()
                .with(grouping.toString(), unused -> row.name())
                .with(
                    "side",
                    unused -> Optional.of(Color.BLACK).filter(side -> results.isForBlack()));
        console.print(JsonLine.of(Score.withCounts(named).of(score)));
      } else {
        table.add(Table.row(row.name().map(Terminal::printable).orElse("-"), score.cells()));
      }
    }
    table.flush();
  }
}
