package io.github.kifukit.cli;

import io.github.kifukit.Format;
import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.text.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders, zip archives, or - for stdin.")
  List<String> paths = new ArrayList<>();

  @Option(names = "-o", paramLabel = "FILE|DIR", description = "Write here instead of to stdout.")
  @Nullable String output;

  @Option(names = "--main-line", description = "Drop the variations.")
  boolean mainLine;

  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final ReadOptions reading = new ReadOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    KifuReader reader = reading.reader();
    List<Input> inputs = ReadOptions.inputs(paths, console);
    boolean several = paths.size() > 1 || inputs.size() > 1 || inputs.get(0).isFromCollection();
    boolean toFolder =
        output != null
            && (output.endsWith("/")
                || Files.isDirectory(Path.of(output))
                || (several && Format.ofFileName(output).isEmpty()));
    String file = toFolder ? null : output;
    if (inputs.size() > 1
        && !toFolder
        && !writing.format(file).map(Format::holdsSeveralGames).orElse(false)) {
      throw new WrongUsage(
          "several inputs need a folder after -o, or a format that holds several games: sgf, csa or usi");
    }
    Conversion conversion =
        new Conversion(
            reader,
            writing.writers(file),
            record -> mainLine ? record.withoutVariations() : record);
    try (Tally tally = new Tally(console, inputs.size());
        Destination destination = destination(toFolder, console)) {
      conversion.run(inputs, destination, new Report(console, tally));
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
  private static final class Report implements Conversion.Report {
    private final Console console;
    private final Tally tally;
    private final Set<Loss> lost = EnumSet.noneOf(Loss.class);
    private Format format = Format.SGF;

    Report(Console console, Tally tally) {
      this.console = console;
      this.tally = tally;
    }

    @Override
    public void done(Input input, List<Diagnostic> warnings, Format written, Set<Loss> losses) {
      tally.report(true, warnings);
      lost.addAll(losses);
      format = written;
    }

    @Override
    public void unreadable(Input input, List<Diagnostic> diagnostics) {
      tally.report(false, diagnostics);
    }

    @Override
    public void failed(Input input, Exception cause) {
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
  }
}
