package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import java.io.IOException;
import java.util.List;

/** One way in which {@code kifu info}, {@code find} or {@code mistakes} reports on games. */
interface Finding {
  /**
   * Looks at a game, on any thread, and returns what is then to be done in input order. That should
   * hold no more of the game than it needs, since it may have to wait.
   */
  Runnable examine(Input input, ReadResult game);

  /** Learns of a game or an input that could not be read. */
  default void failed(Input input, int line, int column, String message) {}

  /** Prints what is left to print. */
  default void finish() {}

  /** Reports on all games, and returns the exit status. */
  default int report(Batch batch, Console console) throws IOException {
    try (Tally tally = new Tally(console, batch.inputs())) {
      batch.run(
          (input, game) -> {
            List<Diagnostic> diagnostics = game.diagnostics();
            if (game.isOk()) {
              Runnable next = examine(input, game);
              return () -> {
                next.run();
                tally.count(true, diagnostics);
              };
            }
            Diagnostic error = new ReadException(diagnostics).error();
            return () -> {
              failed(input, error.line(), error.column(), error.message());
              tally.report(false, diagnostics);
            };
          },
          tally.<Runnable>listener(
              (input, next) -> next.run(),
              (input, cause) -> {
                failed(input, 1, 1, Failures.describe(cause));
                tally.fail(input, cause);
              }));
      finish();
      return tally.finish();
    }
  }
}
