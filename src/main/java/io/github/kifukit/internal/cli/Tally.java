package io.github.kifukit.internal.cli;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.internal.text.Terminal;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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
  private Map<String, Integer> passedOver = Map.of();
  private long done;
  private long warned;
  private long failed;
  private long leftOut;

  Tally(Console console, Inputs inputs) {
    this.console = console;
    this.inputs = inputs.count().orElse(1);
  }

  void count(boolean ok, List<Diagnostic> diagnostics) {
    done += ok ? 1 : 0;
    warned += ok && !diagnostics.isEmpty() ? 1 : 0;
    failed += ok ? 0 : 1;
    if (!ok) {
      console.noteFailure();
    }
    showProgress();
  }

  /** Counts a game, and prints its diagnostics beside the results. */
  void report(boolean ok, List<Diagnostic> diagnostics) {
    diagnostics.forEach(diagnostic -> console.note(Failures.render(diagnostic)));
    count(ok, diagnostics);
  }

  void fail(Input input, Exception cause) {
    console.note(Failures.line(input, cause));
    count(false, List.of());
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
      bar.stepTo(inputs > 1 ? finished : games());
    }
  }

  private long games() {
    return done + failed + leftOut;
  }

  /** Returns the closing count, such as "3 games: 2 done, 1 warned, 1 failed". */
  String summary() {
    return counted(games(), "game")
        + ": "
        + done
        + " done, "
        + warned
        + " warned, "
        + failed
        + " failed"
        + (leftOut == 0 ? "" : ", " + leftOut + " left out")
        + (passedOver.isEmpty() ? "" : "; " + describePassedOver());
  }

  /** Returns words such as "1 game" or "3 games". */
  static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns words such as "3 files passed over: 2 .txt, 1 hidden". */
  private String describePassedOver() {
    int files = passedOver.values().stream().mapToInt(count -> count).sum();
    return passedOver.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(kind -> kind.getValue() + " " + Terminal.printable(kind.getKey()))
        .collect(joining(", ", counted(files, "file") + " passed over: ", ""));
  }

  /** Prints the closing count of a run of several games, and returns the exit status. */
  int finish() {
    close();
    if (games() > 1 || leftOut > 0 || !passedOver.isEmpty()) {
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
    return listener(onGame, onFailure, input -> {});
  }

  <T> Batch.Listener<T> listener(
      BiConsumer<Input, T> onGame,
      BiConsumer<Input, IOException> onFailure,
      Consumer<Input> onFinish) {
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
      public void leftOut(Input input) {
        leftOut++;
        showProgress();
      }

      @Override
      public void finished(Input input) {
        onFinish.accept(input);
        finished++;
        showProgress();
      }

      @Override
      public void passedOver(SortedMap<String, Integer> files) {
        passedOver = files;
      }
    };
  }
}
