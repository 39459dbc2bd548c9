package io.github.kifukit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Format;
import io.github.kifukit.testing.WritableFormats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times us and the npm peers on the same files, and prints the ratios. */
public final class Compare {
  private static final Path SAMPLES = Path.of("target/bench");

  private Compare() {}

  public static void main(String[] lists)
      throws IOException, InterruptedException, RunnerException {
    Samples.prepare(Stream.of(lists).map(Path::of).toList(), SAMPLES);
    heading();
    List<String> notes = new ArrayList<>();
    for (Format format : WritableFormats.ALL) {
      if (!Samples.in(folderOf(format)).isEmpty()) {
        compare(format, notes);
      }
    }
    System.out.println();
    notes.forEach(System.out::println);
  }

  private static Path folderOf(Format format) {
    return SAMPLES.resolve(format.id());
  }

  private static void compare(Format format, List<String> notes)
      throws IOException, InterruptedException, RunnerException {
    // The peer goes first, because it removes the files that it cannot read.
    Path folder = folderOf(format);
    String[] peer = wordsOf("node", "src/peers/time.mjs", format.id(), folder.toString());
    int files = Samples.in(folder).size();
    double reading = passesPerSecond("read", format, folder, 1);
    row(format + " read", files, files * reading, peer[0], Double.parseDouble(peer[1]));
    double writing = passesPerSecond("write", format, folder, 1);
    row(format + " write", files, files * writing, peer[0], Double.parseDouble(peer[2]));
    if (format.holdsSeveralGames()) {
      double streaming = passesPerSecond("stream", format, folder, 1);
      notes.add(
          note(format + " streamed from one file, against a file a game", streaming / reading));
    }
    if (format == Format.KIF || format == Format.SGF) {
      double shared = passesPerSecond("read", format, folder, 2);
      notes.add(
          note(format + " read by two threads on a shared reader, against one", shared / reading));
    }
  }

  private static String note(String what, double ratio) {
    return String.format(Locale.ROOT, "%s: %.2f×", what, ratio);
  }

  static void heading() {
    System.out.println();
    System.out.println("| Work | Files | kifukit, files/s | Peer | Peer, files/s | Ratio |");
    System.out.println("|---|--:|--:|---|--:|--:|");
  }

  static void row(String work, int files, double ours, String peer, double theirs) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %,.0f | %s | %,.0f | %.1f× |%n",
        work,
        files,
        ours,
        peer,
        theirs,
        ours / theirs);
  }

  /** Runs a peer, and returns what it prints. */
  static String[] wordsOf(String... command) throws IOException, InterruptedException {
    Process peer =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String line = new String(peer.getInputStream().readAllBytes(), UTF_8);
    if (peer.waitFor() != 0) {
      throw new IOException("failed: " + String.join(" ", command));
    }
    return line.strip().split(" ", -1);
  }

  /** Returns the best of five seconds after a warm-up, as for the peers. */
  static double passesPerSecond(String work, Format format, Path folder, int threads)
      throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include("ReadWrite." + work)
                .param("format", format.name())
                .param("folder", folder.toString())
                .forks(1)
                .threads(threads)
                .warmupIterations(6)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics()
        .getMax();
  }
}
