package io.github.kifukit.internal.cli;

import io.github.kifukit.Format;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.Input;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.batch.NamePattern;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.internal.text.Terminal;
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
    description = "Convert records to another format or encoding, and edit them on the way.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  kifu convert game.kif --to ki2",
      "  kifu convert games.zip --to kif --output-encoding Shift_JIS -o out/",
      "  kifu convert games/ --strip comments,clocks --name '{date} {black} - {white}' -o tidy/"
    })
final class ConvertCommand implements Action {
  @Option(names = "-o", paramLabel = "FILE|DIR", description = "Write here instead of to stdout.")
  String output = "-";

  @Option(names = "--game", paramLabel = "N", description = "Take only this game of each input.")
  @Nullable Integer game;

  @Option(names = "--split", description = "Write each game to a file of its own.")
  boolean split;

  @Option(
      names = "--name",
      paramLabel = "PATTERN",
      description =
          "Split, and name the files like '{date} {black} - {white}'; also {year}, {event}, {game} and {file}.")
  @Nullable String name;

  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final EditOptions editing = new EditOptions();
  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Batch batch = batch(console);
    NamePattern names = names();
    boolean toFolder = names != null || namesAFolder(batch.inputs());
    String file = toFolder ? null : output;
    if (!toFolder
        && !writing.format(file).map(Format::holdsSeveralGames).orElse(false)
        && batch.inputs().holdsSeveralFiles()) {
      throw new WrongUsage(
          "several inputs need a folder after -o, or a format that holds several games: sgf, csa or usi");
    }
    Conversion conversion = Conversion.to(writing.writers(file));
    for (Edit edit : editing.edits()) {
      conversion = conversion.editing(edit);
    }
    try (Tally tally = new Tally(console, batch.inputs());
        Destination destination = destination(toFolder, names, console)) {
      WriteOptions.discardOnExit(destination, console);
      conversion.run(batch, destination, new Report(console, tally));
      return tally.finish();
    }
  }

  private Batch batch(Console console) {
    Batch all = collection.batch(console);
    Integer number = game;
    return number == null ? all : Action.fromUser(() -> all.onlyGame(number));
  }

  /** Returns how the files are named if each game gets its own. */
  private @Nullable NamePattern names() {
    String pattern = name;
    if (pattern == null && !split) {
      return null;
    }
    if (output.equals("-")
        || (WriteOptions.namesAFile(output) && !Files.isDirectory(Path.of(output)))) {
      throw new WrongUsage("--split and --name need a folder after -o");
    }
    return pattern == null ? NamePattern.AS_INPUT : Action.fromUser(() -> NamePattern.of(pattern));
  }

  private boolean namesAFolder(Inputs inputs) {
    return !output.equals("-")
        && (output.endsWith("/")
            || Files.isDirectory(Path.of(output))
            || (inputs.isCollection() && !WriteOptions.namesAFile(output)));
  }

  private Destination destination(boolean toFolder, @Nullable NamePattern names, Console console) {
    if (output.equals("-")) {
      return Destination.stream(console.stream());
    }
    Path path = Path.of(output);
    if (names != null) {
      return Destination.fileForEachGame(path, names, writing.force);
    }
    return toFolder
        ? Destination.folder(path, writing.force)
        : Destination.file(path, writing.force);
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
    public void leftOut(Input input) {
      tally.leaveOut();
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
