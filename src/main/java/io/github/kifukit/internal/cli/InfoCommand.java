package io.github.kifukit.internal.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.opening.Openings;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "List the games of records: players, length and result.",
    footer = {"", "Examples:", "  kifu info games/", "  kifu info --json --nodes game.sgf"})
final class InfoCommand implements Action {
  /** What is printed for one game: its line of JSON, or its row of the table. */
  private record Description(
      boolean ok, List<Diagnostic> diagnostics, String json, List<String> row) {}

  @Option(names = "--json", description = "Print one line of JSON a game, instead of a table.")
  boolean json;

  @Option(names = "--nodes", description = "Put the whole tree in the JSON.")
  boolean nodes;

  @Option(
      names = "--openings",
      description = "Put the opening, strategies and castles in the JSON.")
  boolean openings;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    json |= nodes || openings;
    Fields<GameView> fields = InfoJson.fields(openings, nodes);
    Openings definitions = openings ? collection.selectors.definitions(console) : null;
    Batch batch = collection.batch(console, KifuReader::checkingRules);
    Table table = InfoTable.start(console, List.of());
    try (Tally tally = new Tally(console, batch.inputs())) {
      batch.run(
          (input, game) -> entry(input, game, fields, definitions),
          tally.<Description>listener(
              (input, entry) -> {
                console.print(entry.json);
                table.add(entry.row);
                tally.reportIfBad(entry.ok, entry.diagnostics);
              },
              (input, cause) -> {
                console.print(json ? InfoJson.failure(input.name(), Failures.describe(cause)) : "");
                tally.fail(input, cause);
              }));
      table.flush();
      return tally.finish();
    }
  }

  private Description entry(
      Input input, ReadResult game, Fields<GameView> fields, @Nullable Openings definitions) {
    List<String> row = json || !game.isOk() ? List.of() : InfoTable.row(input.name(), game);
    return new Description(
        game.isOk(),
        game.diagnostics(),
        json ? InfoJson.of(input.name(), game, fields, definitions) : "",
        row);
  }
}
