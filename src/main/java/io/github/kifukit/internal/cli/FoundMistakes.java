package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.search.Query;
import io.github.kifukit.search.WorstMoves;
import io.github.kifukit.search.WorstMoves.Row;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists the worst moves of all games and, for a player, sums up that player's. */
final class FoundMistakes implements Finding {
  private static final Fields<Row> ROW =
      new Fields<Row>()
          .with("file", Row::file)
          .with("game", Row::game)
          .with("number", Row::number)
          .with("side", row -> row.move().color())
          .with("move", row -> row.move().notation())
          .with("best", row -> row.best().map(Move::notation))
          .with("loss", row -> rounded(row.loss()));

  private static final Fields<FoundMistakes> SUMMARY =
      new Fields<FoundMistakes>()
          .with("player", found -> found.player)
          .with("moves", found -> found.all.movesJudged())
          .with("meanLoss", found -> found.all.meanLoss().map(FoundMistakes::rounded))
          .with("bestRate", found -> found.all.bestRate().map(FoundMistakes::rounded));

  private final Console console;
  private final int top;
  private final Query query;
  private final Optional<String> player;
  private final boolean json;
  private final WorstMoves all;
  private long unjudgedGames;

  FoundMistakes(Console console, int top, Query query, Optional<String> player, boolean json) {
    this.console = console;
    this.top = top;
    this.query = query;
    this.player = player;
    this.json = json;
    all = new WorstMoves(top);
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    WorstMoves own =
        new WorstMoves(top)
            .add(input.name(), game.number(), game.record(), query.sides(game.record()));
    return () -> {
      all.addAll(own);
      unjudgedGames += own.movesJudged() == 0 ? 1 : 0;
    };
  }

  @Override
  public void finish() {
    if (json) {
      all.rows().forEach(row -> console.print(JsonLine.of(ROW.of(row))));
      player.ifPresent(name -> console.print(JsonLine.of(SUMMARY.of(this))));
    } else {
      Table table = new Table(console, List.copyOf(ROW.names()), Set.of("game", "number", "loss"));
      all.rows().forEach(row -> table.add(cells(row)));
      table.flush();
      player.ifPresent(name -> console.print(summary(name)));
    }
    if (unjudgedGames > 0) {
      console.flush();
      console.note(
          "kifu: note: no move is judged in "
              + Tally.counted(unjudgedGames, "game")
              + "; kifu analyse adds an engine's analysis");
    }
  }

  private static List<String> cells(Row row) {
    return List.of(
        Terminal.printable(row.file()),
        String.valueOf(row.game()),
        String.valueOf(row.number()),
        row.move().color().toString(),
        row.moveName(),
        row.bestName().orElse("-"),
        Table.percent(row.loss()));
  }

  private String summary(String name) {
    return Terminal.printable(name)
        + ": "
        + Tally.counted(all.movesJudged(), "move")
        + " judged"
        + all.meanLoss().map(loss -> ", mean loss " + Table.percent(loss)).orElse("")
        + all.bestRate().map(rate -> ", the engine's move in " + Table.percent(rate)).orElse("")
        + "\n";
  }

  private static double rounded(double share) {
    return Math.round(share * 1e4) / 1e4;
  }
}
