package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.export.Export;
import io.github.kifukit.export.Rows;
import io.github.kifukit.export.TableFormat;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Write a table with a row a game or a row a move, for pandas, DuckDB or Spark.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  kifu export games/ -o games.csv",
      "  kifu export games.tar.xz --moves -o moves.jsonl"
    })
final class ExportCommand implements Action {
  @Option(names = "--moves", description = "Write a row for each move of the main line.")
  boolean moves;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "csv or jsonl. Default: what the extension of -o says, else jsonl.")
  @Nullable TableFormat format;

  @Option(names = "-o", paramLabel = "FILE", description = "Write here instead of to stdout.")
  String output = "-";

  @Option(names = "--force", description = "Overwrite a file that exists.")
  boolean force;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Export export = new Export(moves ? Rows.MOVES : Rows.GAMES, format());
    Batch batch = collection.batch(console);
    try (Tally tally = new Tally(console, batch.inputs())) {
      Batch.Listener<Export.Outcome> listener =
          tally.listener(
              (input, game) -> tally.report(game.isWritten(), game.diagnostics()), tally::fail);
      if (output.equals("-")) {
        export.write(batch, console.stream(), listener);
      } else {
        WriteOptions.stream(
            batch.inputs(),
            Path.of(output),
            force,
            console,
            out -> {
              export.write(batch, out, listener);
              return true;
            });
      }
      return tally.finish();
    }
  }

  private TableFormat format() {
    TableFormat named = TableFormat.ofFileName(output).orElse(null);
    boolean misleads =
        named == null
            ? WriteOptions.namesAFile(output)
                || (format == null && !WriteOptions.saysNothing(output))
            : format != null && format != named;
    if (misleads) {
      throw new WrongUsage(
          "cannot write " + output + ": a table is .csv or .jsonl, and goes by that name");
    }
    return format != null ? format : named != null ? named : TableFormat.JSONL;
  }
}
