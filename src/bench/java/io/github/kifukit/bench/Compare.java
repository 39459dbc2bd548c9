package io.github.kifukit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Format;
import java.io.IOException;
import java.nio.file.Path;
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
    System.out.println("| Work | Files | kifukit, files/s | Peer | Peer, files/s | Ratio |");
    System.out.println("|---|--:|--:|---|--:|--:|");
    for (Format format : Format.values()) {
      Path folder = SAMPLES.resolve(format.id());
      if (Samples.in(folder).isEmpty()) {
        continue;
      }
      // The peer goes first, because it removes the files that it cannot read.
      String[] peer = peer(format, folder);
      int files = Samples.in(folder).size();
      row(
          format + " read",
          files,
          files * passesPerSecond("read", format, folder, 1),
          peer[0],
          Double.parseDouble(peer[1]));
      row(
          format + " write",
          files,
          files * passesPerSecond("write", format, folder, 1),
          peer[0],
          Double.parseDouble(peer[2]));
    }
    for (Format format : List.of(Format.KIF, Format.SGF)) {
      Path folder = SAMPLES.resolve(format.id());
      if (!Samples.in(folder).isEmpty()) {
        double gain =
            passesPerSecond("read", format, folder, 2) / passesPerSecond("read", format, folder, 1);
        System.out.printf(
            Locale.ROOT,
            "%n%s read, two threads on a shared reader against one: %.2f×",
            format,
            gain);
      }
    }
    System.out.println();
  }

  private static void row(String work, int files, double ours, String peer, double theirs) {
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

  private static String[] peer(Format format, Path folder)
      throws IOException, InterruptedException {
    Process node =
        new ProcessBuilder("node", "src/peers/time.mjs", format.id(), folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String line = new String(node.getInputStream().readAllBytes(), UTF_8);
    if (node.waitFor() != 0) {
      throw new IOException("the peer failed");
    }
    return line.strip().split(" ", -1);
  }

  /** Returns the best of five seconds after a warm-up, as for the peers. */
  private static double passesPerSecond(String work, Format format, Path folder, int threads)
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
