package io.github.kifukit.export;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.ForwardingListener;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the games of a batch as one table, on all cores and in constant memory.
 *
 * @param rows what a row stands for
 * @param format how the table is written
 */
public record Export(Rows rows, TableFormat format) {
  /**
   * How one game went.
   *
   * @param isWritten false if it could not be read
   * @param diagnostics what was found in reading it
   */
  public record Outcome(boolean isWritten, List<Diagnostic> diagnostics) {}

  /** Rows take a hundred times the room of their moves, so a freak game is written in pieces. */
  private static final int ROWS_AT_ONCE = 1000;

  @SuppressWarnings("ArrayRecordComponent") // It is only handed on, never compared.
  private record Exported(
      Outcome outcome, byte[] firstRows, Iterator<List<@Nullable Object>> rest) {}

  /**
   * Writes the table to a stream, which stays open. A game that cannot be read has no rows.
   *
   * @throws IOException if the stream fails
   */
  public void write(Batch batch, OutputStream out, Batch.Listener<Outcome> listener)
      throws IOException {
    out.write(format.head(rows.columns()));
    batch.run(
        this::export,
        new ForwardingListener<Exported>(listener) {
          @Override
          public void game(Input input, Exported game) throws IOException {
            out.write(game.firstRows);
            while (game.rest.hasNext()) {
              out.write(nextLines(game.rest));
            }
            listener.game(input, game.outcome);
          }
        });
  }

  private Exported export(Input input, ReadResult game) {
    Iterator<List<@Nullable Object>> all =
        game.isOk() ? rows.of(input.name(), game).iterator() : Collections.emptyIterator();
    byte[] first = nextLines(all);
    // An iterator that is done would still keep the whole record in memory.
    return new Exported(
        new Outcome(game.isOk(), game.diagnostics()),
        first,
        all.hasNext() ? all : Collections.emptyIterator());
  }

  private byte[] nextLines(Iterator<List<@Nullable Object>> all) {
    List<List<@Nullable Object>> some = new ArrayList<>();
    while (some.size() < ROWS_AT_ONCE && all.hasNext()) {
      some.add(all.next());
    }
    return format.lines(rows.columns(), some);
  }
}
