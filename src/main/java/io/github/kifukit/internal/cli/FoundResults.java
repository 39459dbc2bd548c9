package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.search.Query;
import java.util.List;
import java.util.Set;

/** Counts how the games went for each side: for a player, in the games with that side. */
final class FoundResults implements Finding<FoundResults.BySide> {
  record BySide(Outcomes asBlack, Outcomes asWhite) {}

  private final Console console;
  private final Query query;
  private final boolean json;
  private BySide total = new BySide(Outcomes.NONE, Outcomes.NONE);

  FoundResults(Console console, Query query, boolean json) {
    this.console = console;
    this.query = query;
    this.json = json;
  }

  @Override
  public BySide examine(Input input, ReadResult game) {
    Outcomes outcome = Outcomes.of(game.record());
    Set<Color> sides = query.sides(game.record());
    return new BySide(
        sides.contains(Color.BLACK) ? outcome : Outcomes.NONE,
        sides.contains(Color.WHITE) ? outcome : Outcomes.NONE);
  }

  @Override
  public void add(BySide game) {
    total = new BySide(total.asBlack.plus(game.asBlack), total.asWhite.plus(game.asWhite));
  }

  @Override
  public void finish() {
    Table table = new Table(console, Table.row("side", Score.HEADINGS), Set.copyOf(Score.HEADINGS));
    for (Score score :
        List.of(new Score(total.asBlack, Color.BLACK), new Score(total.asWhite, Color.WHITE))) {
      if (json) {
        console.print(JsonLine.of(Score.FIELDS.of(score)));
      } else {
        table.add(Table.row(score.side().toString(), score.cells()));
      }
    }
    table.flush();
  }
}
