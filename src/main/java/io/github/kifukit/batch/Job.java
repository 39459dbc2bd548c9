package io.github.kifukit.batch;

import io.github.kifukit.ReadResult;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A function from a game to output. {@link #run} applies it to a batch on all cores, and writes the
 * results in input order, in bounded memory and with all the care of a {@link Destination}.
 *
 * <pre>{@code
 * Job moves = (game, place) -> Output.of("txt", out -> out.write(bytesFor(game.record())));
 * moves.run(batch, Destination.folder(Path.of("out"), false), listener);
 * }</pre>
 */
@FunctionalInterface
public interface Job {
  /**
   * Where a game comes from, and what is known of where it goes.
   *
   * @param isAlone whether it is the only game that is taken from its input
   * @param isInFolder whether each input gets files of its own
   * @param file the file that was named for all output, or that the game was read from if that is
   *     where its output belongs
   * @param isInPlace whether the game was read from that file
   */
  record Place(
      Input input, boolean isAlone, boolean isInFolder, Optional<Path> file, boolean isInPlace) {}

  /**
   * Returns the output for a game that could be read. It is called on any thread, in any order.
   *
   * @throws IOException to fail this game alone
   */
  Output apply(ReadResult game, Place place) throws IOException;

  /** Returns what every file starts with, if a file without games means something, as a table. */
  default Optional<byte[]> head() {
    return Optional.empty();
  }

  /** Writes the games of one file that were {@link Output#kept}, by the names of their inputs. */
  default void join(Map<String, List<ReadResult>> games, OutputStream out) throws IOException {}

  /**
   * Writes what a file ends with, after the output of its last game. A job that folds all games
   * into one result, such as a book, takes each {@linkplain Output#whenWritten in order} and writes
   * it here.
   */
  default void foot(OutputStream out) throws IOException {}

  /** Returns the files that the job itself has read, such as a template. None is replaced. */
  default List<Path> sources() {
    return List.of();
  }

  /**
   * Writes the games, and closes the destination. A game that cannot be written reaches the
   * listener as a failure.
   *
   * @throws IOException if a destination that all games share fails
   */
  default void run(Batch batch, Destination destination, Batch.Listener<Outcome> listener)
      throws IOException {
    try (destination) {
      new Delivery(this, batch, destination, listener).run();
    }
  }
}
