package io.github.kifukit.internal.cli;

import io.github.kifukit.engine.Analyser;
import java.util.Timer;
import java.util.TimerTask;

/** Shows how far the engines have come: all the time on a terminal, and now and then in a log. */
final class SearchProgress implements AutoCloseable {
  private final Analyser analyser;
  private final Console console;
  private final Timer timer = new Timer(true);

  SearchProgress(Analyser analyser, Console console) {
    this.analyser = analyser;
    this.console = console;
    boolean isTerminal = console.takeStatusLine();
    long millis = isTerminal ? 250 : 30_000;
    TimerTask show =
        new TimerTask() {
          @Override
          public void run() {
            String line = "games done: " + analyser.progress().games() + "; " + positions();
            if (isTerminal) {
              console.status(line);
            } else {
              console.note(line);
            }
          }
        };
    timer.schedule(show, millis, millis);
  }

  private String positions() {
    Analyser.Progress now = analyser.progress();
    return "positions: " + now.searched() + " searched, " + now.passedOver() + " passed over";
  }

  /** Prints the closing count. */
  void finish() {
    close();
    console.flush();
    console.note(positions());
  }

  @Override
  public void close() {
    timer.cancel();
    console.status("");
  }
}
