package io.github.kifukit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Stands in for an engine, and logs each line that it is sent after its process id. As a USI engine
 * it scores 100 for the side to move, and misbehaves after the move 1g1f in the way that it is
 * told. As "katago" it replays a recorded exchange, and refuses any other query.
 */
public final class StandInEngine {
  private StandInEngine() {}

  public static String command(String behaviour, Path log) throws Exception {
    return "'%s' -XX:TieredStopAtLevel=1 -cp '%s' %s %s '%s'"
        .formatted(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            Path.of(
                StandInEngine.class.getProtectionDomain().getCodeSource().getLocation().toURI()),
            StandInEngine.class.getName(),
            behaviour,
            log);
  }

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String position = "";
    for (String line; (line = in.readLine()) != null; ) {
      Files.writeString(
          Path.of(args[1]), ProcessHandle.current().pid() + " " + line + "\n", CREATE, APPEND);
      if (args[0].equals("katago")) {
        List<String> exchange =
            Files.readAllLines(Path.of("src/test/resources/katago-exchange.txt"));
        int at = exchange.indexOf(line);
        System.out.println(at < 0 ? "{\"error\":\"Illegal move\"}" : exchange.get(at + 1));
      } else if (args[0].equals("gtp")) {
        System.out.println("? unknown command");
      } else if (line.equals("usi")) {
        System.out.println("id name Stand-in\noption name MultiPV type spin default 1");
        System.out.println("option name USI_OwnBook type check default true\nusiok");
      } else if (line.equals("isready")) {
        System.out.println("readyok");
      } else if (line.startsWith("position")) {
        position = line;
      } else if (line.startsWith("go")) {
        search(position.endsWith("1g1f") ? args[0] : "works", line.equals("go infinite"));
      } else if (line.equals("stop") && args[0].equals("timed")) {
        System.out.println("bestmove 9g9f");
      }
    }
  }

  private static void search(String behaviour, boolean waitsForStop) throws InterruptedException {
    switch (behaviour) {
      case "dies" -> {
        System.err.println("out of cheese");
        System.exit(3);
      }
      case "hangs" -> {
        System.out.println("info string thinking");
        Thread.sleep(60_000);
      }
      case "book" -> {}
      case "mated" -> System.out.println("info depth 5 score mate -4 nodes 9");
      default -> {
        System.out.println("info depth 3 score cp 100 nodes 40 pv 9g9f 9c9d rep_draw");
        System.out.println("info depth 3 multipv 2 score cp 60 nodes 45 pv 8g8f");
        System.out.println("info depth 4 score cp 900 lowerbound nodes 50 pv 9g9f");
        System.out.println("info string score cp 5");
      }
    }
    if (!waitsForStop) {
      System.out.println("bestmove 9g9f");
    }
  }
}
