package io.github.kifukit.bench;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.testing.RandomGames;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Times each command on one game, on a thousand, and on 100,000 in a folder, a zip and a file. */
public final class EveryCommand {
  static final String CASTLE = "６八飛 ２八玉";
  static final String CROSSCUT = ". . . . / . X O . / . O X . / . . . .";

  private static final Path WORK = Path.of("target/bench/every-command");
  private static final int FEW = 1_000;
  private static final int MANY = 100_000;

  private static final List<String> COMMANDS =
      List.of(
          "info",
          "info --json",
          "check",
          "convert --to sgf",
          "find --pattern",
          "merge --depth 20",
          "export",
          "export --openings",
          "export --moves",
          "render");

  /** These write some 60 KB a game, and would take most of the benchmark's time on 100,000. */
  private static final List<String> LONG_OUTPUT = List.of("export --moves", "render");

  private record Input(String heading, Path path, int games, String pattern) {}

  private EveryCommand() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<Input> inputs = inputs();
    System.out.print("\n| Seconds |");
    inputs.forEach(input -> System.out.print(" " + input.heading + " |"));
    System.out.println("\n|---|" + "--:|".repeat(inputs.size()));
    for (String command : COMMANDS) {
      System.out.print("| `" + command + "` |");
      for (Input input : inputs) {
        boolean isLeftOut = input.games == MANY && LONG_OUTPUT.contains(command);
        System.out.print(isLeftOut ? " |" : " " + seconds(command, input) + " |");
      }
      System.out.println();
    }
  }

  private static String seconds(String command, Input input)
      throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of(("./kifu " + command).split(" ", -1)));
    if (command.endsWith("--pattern")) {
      line.add(input.pattern);
    }
    line.add(input.path.toString());
    double seconds = Commands.median(input.games == MANY ? 1 : 3, line.toArray(String[]::new));
    return String.format(Locale.ROOT, seconds < 1 ? "%.2f" : "%.1f", seconds);
  }

  private static List<Input> inputs() throws IOException {
    List<byte[]> shogi =
        IntStream.range(0, FEW)
            .mapToObj(seed -> Kifu.toBytes(new RandomGames(seed).plainShogi(100), Format.KIF))
            .toList();
    List<byte[]> go =
        IntStream.range(0, FEW)
            .mapToObj(seed -> Kifu.toBytes(new RandomGames(seed).plainGo(200), Format.SGF))
            .toList();
    return List.of(
        new Input("One KIF file", folder(shogi, 1).resolve("0.kifu"), 1, CASTLE),
        new Input("1,000 KIF files", folder(shogi, FEW), FEW, CASTLE),
        new Input("100,000 KIF files", folder(shogi, MANY), MANY, CASTLE),
        new Input("A zip of 100,000 SGF files", zip(go), MANY, CROSSCUT),
        new Input("One SGF file of 100,000 games", file(go), MANY, CROSSCUT));
  }

  private static Path folder(List<byte[]> games, int count) throws IOException {
    return Samples.fill(WORK.resolve(String.valueOf(count)), games, count);
  }

  private static Path zip(List<byte[]> games) throws IOException {
    Path path = WORK.resolve("games.zip");
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
      for (int i = 0; i < MANY; i++) {
        zip.putNextEntry(new ZipEntry(i + ".sgf"));
        zip.write(games.get(i % games.size()));
      }
    }
    return path;
  }

  private static Path file(List<byte[]> games) throws IOException {
    Path path = WORK.resolve("games.sgf");
    try (OutputStream file = Files.newOutputStream(path)) {
      for (int i = 0; i < MANY; i++) {
        file.write(games.get(i % games.size()));
      }
    }
    return path;
  }
}
