package io.github.kifukit.internal.cli;

import io.github.kifukit.Format;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.Input;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Outcome;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;

/** Runs a job for a command, and says in one line for each input what its format could not hold. */
final class Writing {
  private final Console console;
  private final Tally tally;
  private final Set<Loss> lost = EnumSet.noneOf(Loss.class);
  private Format format = Format.SGF;

  private Writing(Console console, Tally tally) {
    this.console = console;
    this.tally = tally;
  }

  /** Whether the name after -o is meant as a folder. */
  static boolean isFolder(String output, boolean forSeveral) {
    boolean hasExtension =
        WriteOptions.namesAFile(output) || FileNames.extension(output).matches("[a-z]+");
    return !output.equals("-")
        && (output.endsWith("/")
            || Files.isDirectory(Path.of(output))
            || (forSeveral && !hasExtension));
  }

  static Destination destination(String output, boolean isFolder, boolean force, Console console) {
    if (output.equals("-")) {
      return Destination.stream(console.stream());
    }
    Path path = Path.of(output);
    return isFolder ? Destination.folder(path, force) : Destination.file(path, force);
  }

  /** Returns the exit status. An interrupted run leaves no unfinished file behind. */
  static int run(Job job, Batch batch, Destination destination, Console console)
      throws IOException {
    closeOnExit(destination, console);
    try (Tally tally = new Tally(console, batch.inputs())) {
      Writing writing = new Writing(console, tally);
      job.run(batch, destination, tally.listener(writing::game, tally::fail, writing::finished));
      return tally.finish();
    }
  }

  /** Discards unfinished output if a signal, such as that of Ctrl-C, ends the command. */
  private static void closeOnExit(Destination output, Console console) {
    Runnable discard =
        () -> {
          try {
            output.close();
          } catch (IOException e) {
            console.note("kifu: error: " + Failures.describe(e));
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(discard));
  }

  private void game(Input input, Outcome game) {
    tally.report(game.isWritten(), game.diagnostics());
    lost.addAll(game.losses());
    format = game.format();
  }

  private void finished(Input input) {
    if (!lost.isEmpty()) {
      console.note(
          Terminal.printable(input.name()) + ": note: " + WriteOptions.describe(format, lost));
      lost.clear();
    }
  }
}
