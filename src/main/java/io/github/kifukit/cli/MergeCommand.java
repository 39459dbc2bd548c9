package io.github.kifukit.cli;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.OpeningBook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Fold games with the same start into one tree of variations.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Example:", "  kifu merge games/ --depth 20 -o book.kifu"})
final class MergeCommand implements Action {
  @Option(names = "-o", paramLabel = "FILE", description = "Write here instead of to stdout.")
  @Nullable String output;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Cut every line after this many moves.")
  int depth = Integer.MAX_VALUE;

  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  private @Nullable Format firstFormat;

  /** With two starts, there is no telling which book was meant, so none is written. */
  private boolean mixed;

  @Override
  public int run(Console console) throws IOException {
    if (depth < 0) {
      throw new WrongUsage("--depth cannot be negative");
    }
    output = "-".equals(output) ? null : output;
    Function<Format, KifuWriter> writers = writing.writers(output);
    Batch batch = collection.batch(console);
    if (output != null) {
      WriteOptions.refuseToReplace(batch.inputs(), Path.of(output));
    }
    OpeningBook book = new OpeningBook(depth);
    try (Tally tally = new Tally(console, batch.inputs())) {
      batch.run(
          (input, game) -> game,
          tally.<ReadResult>listener((input, game) -> add(book, input, game, tally), tally::fail));
      if (firstFormat != null && !mixed) {
        // CSA and USI have no variations, and so no room for a book.
        write(
            book.build(),
            writers.apply(
                firstFormat == Format.CSA || firstFormat == Format.USI ? Format.KIF : firstFormat),
            console);
      }
      return tally.finish();
    }
  }

  private void add(OpeningBook book, Input input, ReadResult game, Tally tally) {
    try {
      if (game.isOk()) {
        book.add(game.record());
        firstFormat = firstFormat == null ? game.format() : firstFormat;
      }
      tally.report(game.isOk(), game.diagnostics());
    } catch (IllegalArgumentException different) {
      mixed = true;
      tally.fail(input, different);
    }
  }

  private void write(GameRecord book, KifuWriter writer, Console console) throws IOException {
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    byte[] bytes = (output == null ? writer : writer.forFileName(output)).toBytes(book, losses);
    if (output == null) {
      console.write(bytes);
    } else {
      WriteOptions.save(Path.of(output), bytes, writing.force);
    }
    if (!losses.isEmpty()) {
      console.note("kifu: note: " + WriteOptions.describe(writer.format(), losses));
    }
  }
}
