package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.NamePattern;
import io.github.kifukit.edit.Edit;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Convert records to another format or encoding, and edit them on the way.",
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
    boolean toFolder = names != null || Writing.isFolder(output, batch.inputs().isCollection());
    Conversion conversion =
        writing.conversion(writing.writers(batch.inputs(), toFolder ? null : output));
    for (Edit edit : editing.edits(() -> collection.selectors.definitions(console))) {
      conversion = conversion.editing(edit);
    }
    Destination destination =
        names != null
            ? Destination.fileForEachGame(Path.of(output), names, writing.force)
            : Writing.destination(output, toFolder, writing.force, console);
    return Writing.run(conversion, batch, destination, console);
  }

  private Batch batch(Console console) {
    Batch all = collection.batch(console);
    Integer number = game;
    if (number != null && collection.problems != null) {
      throw new WrongUsage("give only one of --game and --problems");
    }
    return number == null ? all : Action.fromUser(() -> all.onlyGame(number));
  }

  /** Returns how the files are named if each game gets its own. */
  private @Nullable NamePattern names() {
    String pattern = name;
    if (pattern == null && !split) {
      return null;
    }
    if (!Writing.isFolder(output, true)) {
      throw new WrongUsage("--split and --name need a folder after -o");
    }
    return pattern == null ? NamePattern.AS_INPUT : Action.fromUser(() -> NamePattern.of(pattern));
  }
}
