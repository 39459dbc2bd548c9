package io.github.kifukit.bench;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.RandomGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times {@code ./kifu} as users run it: one game, a large folder, a large collection, and merging.
 */
public final class Commands {
  private static final int FILES = 100_000;
  private static final Path WORK = Path.of("target/bench/commands");

  private Commands() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    double java = median(15, "java", "--version");
    double one = median(15, "./kifu", "convert", "testdata/bishop-exchange.kifu", "--to", "ki2");
    System.out.printf(
        Locale.ROOT,
        "%nConverting one game: %.0f ms, %.1f× java --version%n",
        1000 * one,
        one / java);
    List<GameRecord> games =
        IntStream.range(0, 10_000).mapToObj(seed -> new RandomGames(seed).plainShogi(100)).toList();
    folder(games.stream().map(game -> Kifu.toBytes(game, Format.KIF)).toList());
    collection();
    double few = merge(games.subList(0, 1_000));
    double many = merge(games);
    System.out.printf(
        Locale.ROOT, "Merging 1,000 games: %.1f s; 10,000 games: %.1f s%n", few, many);
  }

  private static void folder(List<byte[]> games) throws IOException, InterruptedException {
    Path in = Samples.fill(WORK.resolve("in"), games, FILES);
    Path copies = Files.createDirectories(WORK.resolve("copies"));
    long start = System.nanoTime();
    for (int i = 0; i < FILES; i++) {
      Files.write(copies.resolve(i + ".kifu"), Files.readAllBytes(in.resolve(i + ".kifu")));
    }
    double copying = since(start);
    double library = warmLibrary(games, Format.KIF, Format.KI2) * FILES;
    double command =
        median(
            1,
            "env",
            "JAVA_OPTS=-Xmx256m",
            "./kifu",
            "convert",
            in.toString(),
            "--to",
            "ki2",
            "-o",
            WORK + "/out");
    System.out.printf(
        Locale.ROOT,
        "Converting %,d files under -Xmx256m: %.1f s, %.2f of the rate that the warm library (%.1f s) and copying (%.1f s) allow on one thread%n",
        FILES,
        command,
        (library + copying) / command,
        library,
        copying);
  }

  private static void collection() throws IOException, InterruptedException {
    List<GameRecord> games =
        IntStream.range(0, 1_000).mapToObj(seed -> new RandomGames(seed).plainGo(200)).toList();
    Path file = WORK.resolve("games.sgf");
    Files.write(
        file,
        Samples.collection(
            IntStream.range(0, FILES).mapToObj(i -> games.get(i % games.size())).toList(),
            Format.SGF));
    double library =
        warmLibrary(
                games.stream().map(game -> Kifu.toBytes(game, Format.SGF)).toList(),
                Format.SGF,
                Format.SGF)
            * FILES;
    double command = median(3, "./kifu", "convert", file.toString());
    System.out.printf(
        Locale.ROOT,
        "Converting one SGF file of %,d games: %.1f s, %.2f of the rate of the warm library (%.1f s)%n",
        FILES,
        command,
        library / command,
        library);
  }

  /** Returns the seconds that a game takes in the last pass of a five-second run. */
  private static double warmLibrary(List<byte[]> games, Format from, Format to) {
    double pass = 0;
    for (long first = System.nanoTime(); since(first) < 5; ) {
      long start = System.nanoTime();
      games.forEach(game -> Kifu.toBytes(Kifu.read(game, from), to));
      pass = since(start);
    }
    return pass / games.size();
  }

  private static double merge(List<GameRecord> games) throws IOException, InterruptedException {
    Path file = WORK.resolve("games.usi");
    Files.write(file, Samples.collection(games, Format.USI));
    return median(3, "./kifu", "merge", file.toString());
  }

  static double median(int runs, String... command) throws IOException, InterruptedException {
    double[] seconds = new double[runs];
    for (int i = 0; i < runs; i++) {
      long start = System.nanoTime();
      ProcessBuilder process =
          new ProcessBuilder(command)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      if (process.start().waitFor() != 0) {
        throw new IOException("failed: " + String.join(" ", command));
      }
      seconds[i] = since(start);
    }
    Arrays.sort(seconds);
    return seconds[runs / 2];
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
