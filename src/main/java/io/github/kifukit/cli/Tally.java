package io.github.kifukit.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Counts how the games of a run went, and shows a progress bar once it takes a while. */
final class Tally implements AutoCloseable {
  private static final long PATIENCE_NANOS = 700_000_000;
  private static final int BAR_COLUMNS = 72;

  private final Console console;
  private final int inputs;
  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;
  private int finished;
  private long done;
  private long warned;
  private long failed;

  Tally(Console console, int inputs) {
    this.console = console;
    this.inputs = inputs;
  }

  void count(boolean ok, List<Diagnostic> diagnostics) {
    done += ok ? 1 : 0;
    warned += ok && !diagnostics.isEmpty() ? 1 : 0;
    failed += ok ? 0 : 1;
    showProgress();
  }

  /** Counts a game, and prints its diagnostics beside the results. */
  void report(boolean ok, List<Diagnostic> diagnostics) {
    diagnostics.forEach(diagnostic -> console.note(diagnostic.render()));
    count(ok, diagnostics);
  }

  void fail(Input input, Exception cause) {
    console.note(Failures.line(input, cause));
    count(false, List.of());
  }

  void finishInput() {
    finished++;
    showProgress();
  }

  private void showProgress() {
    if (bar == null && console.canShowStatus() && System.nanoTime() - started > PATIENCE_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(inputs > 1 ? inputs : -1)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(console::status, BAR_COLUMNS))
              .build();
    }
    if (bar != null) {
      bar.stepTo(inputs > 1 ? finished : done + failed);
    }
  }

  /** Returns the closing count, such as "3 games: 2 done, 1 warned, 1 failed". */
  String summary() {
    long games = done + failed;
    return games
        + (games == 1 ? " game: " : " games: ")
        + done
        + " done, "
        + warned
        + " warned, "
        + failed
        + " failed";
  }

  /** Prints the closing count of a run of several games, and returns the exit status. */
  int finish() {
    close();
    if (done + failed > 1) {
      console.flush();
      console.note(summary());
    }
    return status();
  }

  int status() {
    return failed > 0 ? Main.FAILED : Main.DONE;
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
      console.status("");
    }
  }

  /** Returns a listener that hands games to {@code onGame}, and counts everything else itself. */
  <T> Batch.Listener<T> listener(
      BiConsumer<Input, T> onGame, BiConsumer<Input, IOException> onFailure) {
    return new Batch.Listener<>() {
      @Override
      public void game(Input input, T result) {
        onGame.accept(input, result);
      }

      @Override
      public void failed(Input input, IOException cause) {
        onFailure.accept(input, cause);
      }

      @Override
      public void finished(Input input) {
        finishInput();
      }
    };
  }
}
