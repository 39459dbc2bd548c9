package io.github.kifukit.bench;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.BatchResult;
import io.github.kifukit.record.Start;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times commands and options on the files, folders or archives that it is given, as a multiple of
 * {@code check} on the same input. Real games show costs that seeded ones hide.
 */
public final class EveryOption {
  private static final Path WORK = Path.of("target/bench/every-option");

  /** A line that ends in -o gets a new folder, and one that ends in --pattern a pattern. */
  private static final List<String> FOR_ALL =
      List.of(
          "info",
          "info --json",
          "info --json --nodes",
          "info --openings",
          "convert -o",
          "convert --clean -o",
          "convert --strip analysis -o",
          "convert --fill-opening -o",
          "find --player a --since 1990",
          "find --pattern",
          "find --variations --pattern",
          "find --next --pattern",
          "find --results --by player",
          "find --duplicates",
          "find --unique",
          "mistakes",
          "merge --depth 20",
          "export",
          "export --openings",
          "export --moves",
          "render -o");

  private static final List<String> FOR_SHOGI =
      List.of(
          "convert --to kif -o",
          "convert --to ki2 -o",
          "convert --to csa -o",
          "convert --to jkf -o",
          "convert --to sgf",
          "export --to hcpe",
          "export --to psv");

  private static final List<String> FOR_GO = List.of("convert --swap-colors -o");

  private EveryOption() {}

  public static void main(String[] inputs) throws IOException, InterruptedException {
    Files.createDirectories(WORK);
    for (String input : inputs) {
      boolean isShogi = startsWithShogi(input);
      String pattern = isShogi ? EveryCommand.CASTLE : EveryCommand.CROSSCUT;
      double check = seconds("check", input, pattern);
      System.out.printf(
          Locale.ROOT, "%n| %s | Times `check` (%.2f s) |%n|---|--:|%n", input, check);
      List<String> commands = new ArrayList<>(FOR_ALL);
      commands.addAll(isShogi ? FOR_SHOGI : FOR_GO);
      for (String command : commands) {
        double times = seconds(command, input, pattern) / check;
        System.out.printf(Locale.ROOT, "| `%s` | %.1f |%n", command, times);
      }
    }
  }

  private static boolean startsWithShogi(String input) {
    try (Stream<BatchResult> games = Batch.stream(Path.of(input))) {
      BatchResult first = games.filter(BatchResult::isOk).findFirst().orElseThrow();
      return first.record().start() instanceof Start.Shogi;
    }
  }

  private static double seconds(String command, String input, String pattern)
      throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of(("./kifu " + command).split(" ", -1)));
    if (command.endsWith("--pattern")) {
      line.add(pattern);
    } else if (command.endsWith("-o")) {
      line.add(Files.createTempDirectory(WORK, "out").toString());
    }
    line.add(input);
    return Commands.median(1, line.toArray(String[]::new));
  }
}
