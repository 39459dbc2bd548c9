package io.github.kifukit.batch;

import io.github.kifukit.Format;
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
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Converts every game of a batch, and writes the results to one destination. An input is never
 * replaced by less than it held. Immutable: each option returns a new conversion.
 */
public final class Conversion {
  /**
   * How one game went.
   *
   * @param isWritten false if it could not be read
   * @param diagnostics what was found in reading it
   * @param format the format that it was to be written in
   * @param losses what that format could not hold
   */
  public record Outcome(
      boolean isWritten, List<Diagnostic> diagnostics, Format format, Set<Loss> losses) {}

  /**
   * A game as bytes. The record is not kept, so that waiting results stay small.
   *
   * @param shortfall why the bytes are less than the input held, if they are
   */
  @SuppressWarnings("ArrayRecordComponent") // It is only handed on, never compared.
  record Converted(
      int number,
      boolean isOnlyGame,
      KifuWriter writer,
      byte[] bytes,
      Outcome outcome,
      @Nullable String shortfall,
      @Nullable WriteException refusal) {}

  private final Function<Format, KifuWriter> writers;
  private final UnaryOperator<GameRecord> edit;

  private Conversion(Function<Format, KifuWriter> writers, UnaryOperator<GameRecord> edit) {
    this.writers = writers;
    this.edit = edit;
  }

  /** Returns a conversion that writes all games with one writer. */
  public static Conversion to(KifuWriter writer) {
    return to(source -> writer);
  }

  /** Returns a conversion whose writer depends on the format that a game was read in. */
  public static Conversion to(Function<Format, KifuWriter> writers) {
    return new Conversion(writers, UnaryOperator.identity());
  }

  /** Changes each game before it is written, on any thread. */
  public Conversion editing(UnaryOperator<GameRecord> change) {
    return new Conversion(writers, change);
  }

  /**
   * Converts the games. One that cannot be written reaches the listener as a failure.
   *
   * @throws IOException if a destination that all games share fails
   */
  public void run(Batch batch, Destination destination, Batch.Listener<Outcome> listener)
      throws IOException {
    destination.protect(batch.inputs());
    batch.run((input, game) -> convert(game, destination), new Delivery(destination, listener));
    destination.finish();
  }

  private Converted convert(ReadResult game, Destination destination) {
    KifuWriter writer = destination.adapt(writers.apply(game.format()));
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    byte[] bytes = {};
    String shortfall = null;
    WriteException refusal = null;
    try {
      if (game.isOk()) {
        GameRecord edited = edit.apply(game.record());
        bytes = writer.toBytes(edited, losses);
        if (!game.diagnostics().isEmpty()) {
          shortfall = "some of its text was replaced, guessed or skipped";
        } else if (!losses.isEmpty()) {
          shortfall = writer.format() + " cannot hold all of it";
        } else if (!edited.equals(game.record())) {
          shortfall = "some of it would be removed";
        }
      }
    } catch (WriteException e) {
      refusal = e;
    }
    Outcome outcome = new Outcome(game.isOk(), game.diagnostics(), writer.format(), losses);
    return new Converted(
        game.number(), game.isOnlyGame(), writer, bytes, outcome, shortfall, refusal);
  }

  /** Takes the converted games to their destination, in order. */
  private record Delivery(Destination destination, Batch.Listener<Outcome> listener)
      implements Batch.Listener<Converted> {
    private static final String FAILED = "not all of its games could be converted";

    @Override
    public void game(Input input, Converted game) throws IOException {
      if (!game.outcome.isWritten) {
        destination.fallShort(FAILED);
        listener.game(input, game.outcome);
        return;
      }
      if (game.shortfall != null) {
        destination.fallShort(game.shortfall);
      }
      Exception failure = game.refusal != null ? game.refusal : destination.write(input, game);
      if (failure == null) {
        listener.game(input, game.outcome);
      } else {
        failed(
            input,
            failure instanceof IOException known
                ? known
                : new IOException(failure.getMessage(), failure));
      }
    }

    @Override
    public void failed(Input input, IOException cause) throws IOException {
      destination.fallShort(FAILED);
      listener.failed(input, cause);
    }

    @Override
    public void leftOut(Input input) {
      destination.fallShort("some of its games were left out");
      listener.leftOut(input);
    }

    @Override
    public void finished(Input input) throws IOException {
      try {
        destination.finishInput();
      } catch (IOException e) {
        listener.failed(input, e);
      }
      listener.finished(input);
    }

    @Override
    public void passedOver(SortedMap<String, Integer> files) {
      listener.passedOver(files);
    }
  }
}
