package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.search.Query;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Counts how the games went for each side: for a player, in the games with that side. */
final class FoundResults implements Finding<FoundResults.BySide> {
  record BySide(Outcomes asBlack, Outcomes asWhite) {}

  private final Console console;
  private final Query hasBlack;
  private final Query hasWhite;
  private final boolean json;
  private BySide total = new BySide(Outcomes.NONE, Outcomes.NONE);

  FoundResults(Console console, Optional<String> player, boolean json) {
    this.console = console;
    this.hasBlack = player.map(Query.ALL::black).orElse(Query.ALL);
    this.hasWhite = player.map(Query.ALL::white).orElse(Query.ALL);
    this.json = json;
  }

  @Override
  public BySide examine(Input input, ReadResult game) {
    Outcomes outcome = Outcomes.of(game.record());
    return new BySide(
        hasBlack.test(game.record()) ? outcome : Outcomes.NONE,
        hasWhite.test(game.record()) ? outcome : Outcomes.NONE);
  }

  @Override
  public void add(BySide game) {
    total = new BySide(total.asBlack.plus(game.asBlack), total.asWhite.plus(game.asWhite));
  }

  @Override
  public void finish() {
    Table table = new Table(console, row("side", Score.HEADINGS), Set.copyOf(Score.HEADINGS));
    for (Score score :
        List.of(new Score(total.asBlack, Color.BLACK), new Score(total.asWhite, Color.WHITE))) {
      if (json) {
        console.print(JsonLine.of(Score.FIELDS.of(score)));
      } else {
        table.add(row(score.side().toString(), score.cells()));
      }
    }
    table.flush();
  }

  private static List<String> row(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
