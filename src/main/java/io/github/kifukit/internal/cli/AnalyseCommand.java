package io.github.kifukit.internal.cli;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Output;
import io.github.kifukit.engine.Analyser;
import io.github.kifukit.engine.EngineSettings;
import io.github.kifukit.internal.files.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    aliases = "analyze",
    description = "Add an engine's search to each position of the main line.",
    footer = {
      "",
      "Examples:",
      "  kifu analyse game.kif --engine engines/YaneuraOu -o analysed.kif",
      "  kifu analyse games/ --engine fairy-stockfish --nodes 100000 --jobs 4 -o games/ --force",
      "  kifu analyse go/ --engine 'katago analysis -config a.cfg -model net.bin.gz' -o analysed/"
    })
final class AnalyseCommand implements Action {
  @Option(names = "-o", paramLabel = "FILE|DIR", description = "Write here instead of to stdout.")
  String output = "-";

  @Mixin final EngineOptions engine = new EngineOptions();
  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  private final long started = System.currentTimeMillis();
  private volatile boolean hasFailed;

  @Override
  public int run(Console console) throws IOException {
    Batch batch = collection.batch(console);
    boolean toFolder = Writing.isFolder(output, batch.inputs().isCollection());
    Function<Format, KifuWriter> writers =
        writing.writers(batch.inputs(), toFolder ? null : output);
    EngineSettings settings = engine.settings();
    if (!toFolder && !output.equals("-") && isInTheWay(Path.of(output))) {
      throw new FileAlreadyExistsException(output);
    }
    try (Analyser analyser = Analyser.start(settings, engine.jobs);
        SearchProgress progress = new SearchProgress(analyser, console)) {
      int status =
          Writing.run(
              job(analyser, writers, console),
              batch,
              Writing.destination(output, toFolder, writing.force, console),
              console);
      progress.finish();
      return hasFailed ? Main.FAILED : status;
    }
  }

  private Job job(Analyser analyser, Function<Format, KifuWriter> writers, Console console) {
    Conversion copying = writing.conversion(writers);
    Conversion analysing = copying.editing(analyser.asEdit());
    EarlierOutput earlier = new EarlierOutput(analyser);
    console.atEnd(() -> earlier.report(console));
    return (game, place) -> {
      // Searching takes long, so what would keep it from being saved is refused before it.
      KifuWriter writer = writers.apply(game.format());
      if (writer.format() == Format.USI) {
        throw new IOException("USI cannot hold analysis; choose another format with --to");
      }
      Path file = place.isInFolder() ? fileInFolder(game, place, writer) : null;
      if (file != null && isInTheWay(file)) {
        if (place.isInPlace() || !earlier.holds(file, game.record())) {
          throw new FileAlreadyExistsException(file.toString());
        }
        return Output.several(writer.extension(), Map.of());
      }
      try {
        return analysing.apply(game, place);
      } catch (UncheckedIOException failure) {
        String reason = "game " + game.number() + ": " + Failures.describe(failure);
        if (place.isAlone() || !place.isInPlace()) {
          throw new IOException(reason, failure);
        }
        // Without this game, the file could not be replaced, and the others' searches were lost.
        console.note(Failures.line(place.input(), new IOException(reason)));
        hasFailed = true;
        return copying.apply(game, place);
      }
    };
  }

  private Path fileInFolder(ReadResult game, Job.Place place, KifuWriter writer) {
    String suffix =
        place.isAlone() || writer.format().holdsSeveralGames() ? "" : "-" + game.number();
    String name = FileNames.withoutExtension(place.input().place()) + suffix;
    return place
        .file()
        .filter(own -> writer.format() == game.format())
        .orElse(Path.of(output, name + "." + writer.extension()));
  }

  /** A file of this very run is no obstacle, since the next one gets another name. */
  private boolean isInTheWay(Path file) {
    return !writing.force && file.toFile().isFile() && file.toFile().lastModified() < started;
  }
}
