package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;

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

  private static final String FAILED = "not all of its games could be converted";
  private static final String LEFT_OUT = "some of its games were left out";

  private final Function<Format, KifuWriter> writers;
  private final List<Edit> edits;

  private Conversion(Function<Format, KifuWriter> writers, List<Edit> edits) {
    this.writers = writers;
    this.edits = edits;
  }

  /** Returns a conversion that writes all games with one writer. */
  public static Conversion to(KifuWriter writer) {
    return to(source -> writer);
  }

  /** Returns a conversion whose writer depends on the format that a game was read in. */
  public static Conversion to(Function<Format, KifuWriter> writers) {
    return new Conversion(writers, List.of());
  }

  /** Changes each game before it is written, after any earlier edit, on any thread. */
  public Conversion editing(Edit edit) {
    return new Conversion(writers, Stream.concat(edits.stream(), Stream.of(edit)).toList());
  }

  /**
   * Converts the games. One that cannot be written reaches the listener as a failure.
   *
   * @throws IOException if a destination that all games share fails
   */
  public void run(Batch batch, Destination destination, Batch.Listener<Outcome> listener)
      throws IOException {
    destination.protect(batch.inputs());
    batch.run(
        (input, game) ->
            convert(input, game, batch.takesOneGame() || game.isOnlyGame(), destination),
        new Delivery(destination, listener));
    destination.finish();
  }

  private Converted convert(
      Input input, ReadResult game, boolean isAlone, Destination destination) {
    KifuWriter writer = destination.adapt(writers.apply(game.format()));
    Outcome outcome =
        new Outcome(game.isOk(), game.diagnostics(), writer.format(), EnumSet.noneOf(Loss.class));
    Converted converted = new Converted(game.number(), isAlone, writer, outcome);
    if (!game.isOk()) {
      return converted;
    }
    try {
      GameRecord record = game.record();
      for (Edit edit : edits) {
        GameRecord edited = edit.apply(record);
        // Equal records can still differ in headers that describe the file.
        if (edit.mayRemoveFrom(record)
            && !(edited.equals(record)
                && edited.info().headers().equals(record.info().headers()))) {
          converted.shortfall = "some of it would be removed";
        }
        record = edited;
      }
      converted.name = destination.nameFor(input, game.number(), isAlone, record);
      converted.bytes = writer.toBytes(record, outcome.losses);
    } catch (WriteException | IllegalStateException e) {
      converted.refusal = e;
    }
    if (!game.isFaithful()) {
      converted.shortfall = "some of its text was replaced, guessed or skipped";
    } else if (!outcome.losses.isEmpty()) {
      converted.shortfall = writer.format() + " cannot hold all of it";
    } else if (isAlone && !game.isOnlyGame()) {
      converted.shortfall = LEFT_OUT;
    }
    return converted;
  }

  /** Takes the converted games to their destination, in order. */
  private record Delivery(Destination destination, Batch.Listener<Outcome> listener)
      implements Batch.Listener<Converted> {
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
      destination.fallShort(LEFT_OUT);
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
