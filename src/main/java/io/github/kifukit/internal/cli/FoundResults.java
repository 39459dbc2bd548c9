package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.search.Query;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Counts how the games went for each side: for a player, in the games with that side. */
final class FoundResults implements Finding {

  private final Console console;
  private final Query query;
  private final boolean json;
  private final Map<Color, Outcomes> total = new EnumMap<>(Color.class);

  FoundResults(Console console, Query query, boolean json) {
    this.console = console;
    this.query = query;
    this.json = json;
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    Outcomes outcome = Outcomes.of(game.record());
    Set<Color> sides = query.sides(game.record());
    return () -> sides.forEach(side -> total.merge(side, outcome, Outcomes::plus));
  }

  @Override
  public void finish() {
    Table table = new Table(console, Table.row("side", Score.HEADINGS), Set.copyOf(Score.HEADINGS));
    for (Color side : Color.values()) {
      Score score = new Score(total.getOrDefault(side, Outcomes.NONE), side);
      if (json) {
        console.print(JsonLine.of(Score.FIELDS.of(score)));
      } else {
        table.add(Table.row(side.toString(), score.cells()));
      }
    }
    table.flush();
  }
}
