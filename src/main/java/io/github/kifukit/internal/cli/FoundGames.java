package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Span;
import io.github.kifukit.search.Match;
import io.github.kifukit.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists games as {@code kifu info} does, with the move at which each shows the pattern. */
final class FoundGames implements Finding<FoundGames.Listed> {
  /** A game's line of JSON, or its row of the table. */
  record Listed(String json, List<String> row) {}

  private record Found(GameView game, GameRecord record, Optional<Integer> ply) {
    static final Fields<Found> FIELDS =
        GameView.FIELDS
            .through(Found::game)
            .with("line", found -> found.lineAt(0))
            .with("atLine", found -> found.ply.flatMap(found::lineAt))
            .with("atMove", Found::ply);

    /** Returns the line of a move, or for 0 that of the game. */
    Optional<Integer> lineAt(int move) {
      Node node =
          move == 0
              ? record.root()
              : record.mainLine().stream()
                  .filter(each -> each.move().isPresent())
                  .toList()
                  .get(move - 1);
      return record.spans().flatMap(spans -> spans.of(node)).map(Span::line);
    }
  }

  private final Console console;
  private final Query query;
  private final boolean json;
  private final Table table;

  FoundGames(Console console, Query query, boolean json) {
    this.console = console;
    this.query = query;
    this.json = json;
    table = InfoTable.start(console, query.patterns().isEmpty() ? List.of() : List.of("at move"));
  }

  @Override
  public Listed examine(Input input, ReadResult game) {
    Optional<Integer> ply = query.match(game.record()).map(Match::ply);
    if (json) {
      Found found = new Found(new GameView(input.name(), game), game.record(), ply);
      return new Listed(JsonLine.of(Found.FIELDS.of(found)), List.of());
    }
    List<String> row = new ArrayList<>(InfoTable.row(input.name(), game));
    ply.ifPresent(at -> row.add(String.valueOf(at)));
    return new Listed("", row);
  }

  @Override
  public void add(Listed game) {
    console.print(game.json);
    table.add(game.row);
  }

  @Override
  public void finish() {
    table.flush();
  }
}
