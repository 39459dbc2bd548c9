package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.KifuReader;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts every game of many inputs, and writes the results to one destination. */
public final class Conversion {
  /** Learns how each game went, in input order. */
  public interface Report {
    /** A game was written. */
    void done(Input input, List<Diagnostic> warnings, Format format, Set<Loss> losses);

    /** A game could not be read. */
    void unreadable(Input input, List<Diagnostic> diagnostics);

    /** An input could not be opened, or a game could not be written. */
    void failed(Input input, Exception cause);

    /** All of an input has been dealt with. */
    void finished(Input input);
  }

  /** A game as bytes. The record is not kept, so that waiting results stay small. */
  @SuppressWarnings("ArrayRecordComponent") // It is only handed on, never compared.
  record Converted(
      int number,
      boolean isOnlyGame,
      List<Diagnostic> diagnostics,
      KifuWriter writer,
      byte @Nullable [] bytes,
      Set<Loss> losses,
      @Nullable WriteException refusal) {}

  private final KifuReader reader;
  private final Function<Format, KifuWriter> writers;
  private final UnaryOperator<GameRecord> change;

  /**
   * Sets up a conversion.
   *
   * @param writers gives the writer for a game that was read in a format
   * @param change is applied to each game before it is written, on any thread
   */
  public Conversion(
      KifuReader reader, Function<Format, KifuWriter> writers, UnaryOperator<GameRecord> change) {
    this.reader = reader;
    this.writers = writers;
    this.change = change;
  }

  /**
   * Converts the inputs.
   *
   * @throws IOException if a destination that all games share fails
   */
  public void run(List<Input> inputs, Destination destination, Report report) throws IOException {
    destination.protect(inputs);
    Batch.run(
        inputs,
        reader,
        (input, game) -> convert(game, destination),
        new Batch.Listener<Converted>() {
          @Override
          public void game(Input input, Converted game) throws IOException {
            if (game.bytes == null && game.refusal == null) {
              destination.skip();
              report.unreadable(input, game.diagnostics);
              return;
            }
            Exception failure =
                game.bytes == null ? game.refusal : destination.write(input, game, game.bytes);
            if (failure == null) {
              report.done(input, game.diagnostics, game.writer.format(), game.losses);
            } else {
              destination.skip();
              report.failed(input, failure);
            }
          }

          @Override
          public void failed(Input input, IOException cause) {
            destination.skip();
            report.failed(input, cause);
          }

          @Override
          public void finished(Input input) {
            try {
              destination.finishInput();
            } catch (IOException e) {
              report.failed(input, e);
            }
            report.finished(input);
          }
        });
    destination.finish();
  }

  private Converted convert(ReadResult game, Destination destination) {
    KifuWriter writer = destination.adapt(writers.apply(game.format()));
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    try {
      byte[] bytes = game.isOk() ? writer.toBytes(change.apply(game.record()), losses) : null;
      return new Converted(
          game.number(), game.isOnlyGame(), game.diagnostics(), writer, bytes, losses, null);
    } catch (WriteException refusal) {
      return new Converted(
          game.number(), game.isOnlyGame(), game.diagnostics(), writer, null, Set.of(), refusal);
    }
  }
}
