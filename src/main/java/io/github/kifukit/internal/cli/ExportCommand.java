package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.export.Export;
import io.github.kifukit.export.Rows;
import io.github.kifukit.export.TableFormat;
import io.github.kifukit.export.TrainingFormat;
import io.github.kifukit.export.TrainingRows;
import io.github.kifukit.internal.files.FileNames;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Write a table with a row a game or a row a move, or training rows for a shogi engine.",
    footer = {
      "",
      "Examples:",
      "  kifu export games/ -o games.csv",
      "  kifu export games.tar.xz --moves -o moves.jsonl",
      "  kifu export floodgate.7z --min-rating 3500 -o rows.hcpe"
    })
final class ExportCommand implements Action {
  enum Kind {
    JSONL,
    CSV,
    HCPE,
    PSV
  }

  @Option(names = "--moves", description = "Write a row for each move of the main line.")
  boolean moves;

  @Option(names = "--openings", description = "Name each game's opening, strategies and castles.")
  boolean openings;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "csv, jsonl, hcpe or psv. Default: what the extension of -o says, else jsonl.")
  @Nullable Kind format;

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
    Kind kind = kind(isFolder ? "" : output);
    if (openings && (moves || kind == Kind.HCPE || kind == Kind.PSV)) {
      throw new WrongUsage("--openings needs a table with a row a game");
    }
    Destination destination = Writing.destination(output, isFolder, force, console);
    return switch (kind) {
      case CSV, JSONL -> {
        TableFormat layout = TableFormat.valueOf(kind.name());
        Export table =
            openings
                ? new Export(
                    Rows.GAMES_WITH_OPENINGS, layout, collection.selectors.definitions(console))
                : new Export(moves ? Rows.MOVES : Rows.GAMES, layout);
        yield Writing.run(table, batch, destination, console);
      }
      case HCPE, PSV -> {
        if (output.equals("-") && console.printsToTerminal()) {
          throw new WrongUsage("training rows are not text; name a file with -o, or use a pipe");
        }
        TrainingRows rows = new TrainingRows(TrainingFormat.valueOf(kind.name()));
        int status = Writing.run(rows, batch, destination, console);
        console.note(summary(rows));
        yield status;
      }
    };
  }

  /** Returns words such as "90 rows; moves left out: 12 without a score". */
  private static String summary(TrainingRows rows) {
    StringJoiner omitted = new StringJoiner(", ", "; moves left out: ", "").setEmptyValue("");
    rows.omitted().forEach((reason, count) -> omitted.add(count + " " + reason));
    return Tally.counted(rows.written(), "row") + omitted;
  }

  private Kind kind(String file) {
    String extension =
        TableFormat.ofFileName(file).map(TableFormat::name).orElse(FileNames.extension(file));
    Kind named =
        Stream.of(Kind.values())
            .filter(kind -> kind.name().equalsIgnoreCase(extension))
            .findAny()
            .orElse(null);
    boolean misleads =
        named == null
            ? WriteOptions.namesAFile(file) || (format == null && !WriteOptions.saysNothing(file))
            : format != null && format != named;
    if (misleads) {
      throw new WrongUsage(
          "cannot write "
              + file
              + ": a table is .csv, .jsonl, .hcpe or .psv, and goes by that name");
    }
    return format != null ? format : named != null ? named : Kind.JSONL;
  }
}
