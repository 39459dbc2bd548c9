package io.github.kifukit.cli;

import io.github.kifukit.Format;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.text.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Convert records to another format or encoding.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  kifu convert game.kif --to ki2",
      "  kifu convert games.zip --to kif --output-encoding Shift_JIS -o out/"
    })
final class ConvertCommand implements Action {
  @Option(names = "-o", paramLabel = "FILE|DIR", description = "Write here instead of to stdout.")
  @Nullable String output;

  @Option(names = "--main-line", description = "Drop the variations.")
  boolean mainLine;

  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Batch batch = collection.batch(console);
    boolean toFolder =
        output != null
            && (output.endsWith("/")
                || Files.isDirectory(Path.of(output))
                || (batch.inputs().isCollection() && !WriteOptions.namesAFile(output)));
    String file = toFolder ? null : output;
    if (!toFolder
        && !writing.format(file).map(Format::holdsSeveralGames).orElse(false)
        && batch.inputs().holdsSeveralFiles()) {
      throw new WrongUsage(
          "several inputs need a folder after -o, or a format that holds several games: sgf, csa or usi");
    }
    Conversion conversion =
        Conversion.to(writing.writers(file))
            .editing(record -> mainLine ? record.withoutVariations() : record);
    try (Tally tally = new Tally(console, batch.inputs());
        Destination destination = destination(toFolder, console)) {
      conversion.run(batch, destination, new Report(console, tally));
      return tally.finish();
    }
  }

  private Destination destination(boolean toFolder, Console console) {
    if (output == null || output.equals("-")) {
      return Destination.stream(console.stream());
    }
    Destination files =
        toFolder
            ? Destination.folder(Path.of(output), writing.force)
            : Destination.file(Path.of(output), writing.force);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discardUnfinished(files, console)));
    return files;
  }

  private static void discardUnfinished(Destination files, Console console) {
    try {
      files.close();
    } catch (IOException e) {
      console.note("kifu: error: " + Failures.describe(e));
    }
  }

  /** Says in one line for each input what its format could not hold. */
  private static final class Report implements Batch.Listener<Conversion.Outcome> {
    private final Console console;
    private final Tally tally;
    private final Set<Loss> lost = EnumSet.noneOf(Loss.class);
    private Format format = Format.SGF;

    Report(Console console, Tally tally) {
      this.console = console;
      this.tally = tally;
    }

    @Override
    public void game(Input input, Conversion.Outcome game) {
      tally.report(game.isWritten(), game.diagnostics());
      lost.addAll(game.losses());
      format = game.format();
    }

    @Override
    public void failed(Input input, IOException cause) {
      tally.fail(input, cause);
    }

    @Override
    public void finished(Input input) {
      if (!lost.isEmpty()) {
        console.note(
            Terminal.printable(input.name()) + ": note: " + WriteOptions.describe(format, lost));
        lost.clear();
      }
      tally.finishInput();
    }

    @Override
    public void passedOver(SortedMap<String, Integer> files) {
      tally.passOver(files);
    }
  }
}
