package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.export.Export;
import io.github.kifukit.export.Rows;
import io.github.kifukit.export.TableFormat;
import java.io.IOException;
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

  @Option(names = "-o", paramLabel = "FILE|DIR", description = "Write here instead of to stdout.")
  String output = "-";

  @Option(names = "--force", description = "Overwrite a file that exists.")
  boolean force;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Batch batch = collection.batch(console);
    boolean isFolder = Writing.isFolder(output, batch.inputs().isCollection());
    Export export = new Export(moves ? Rows.MOVES : Rows.GAMES, format(isFolder ? "" : output));
    return Writing.run(
        export, batch, Writing.destination(output, isFolder, force, console), console);
  }

  private TableFormat format(String file) {
    TableFormat named = TableFormat.ofFileName(file).orElse(null);
    boolean misleads =
        named == null
            ? WriteOptions.namesAFile(file) || (format == null && !WriteOptions.saysNothing(file))
            : format != null && format != named;
    if (misleads) {
      throw new WrongUsage(
          "cannot write " + file + ": a table is .csv or .jsonl, and goes by that name");
    }
    return format != null ? format : named != null ? named : TableFormat.JSONL;
  }
}
