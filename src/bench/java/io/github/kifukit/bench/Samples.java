package io.github.kifukit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.diagnostic.KifuException;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.WritableFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lays out the files to time, in a folder for each format. */
final class Samples {
  private static final int GENERATED = 200;

  private Samples() {}

  /** Each list has one path a line, relative to the list. No list means seeded games. */
  static void prepare(List<Path> lists, Path root) throws IOException {
    for (Format format : WritableFormats.ALL) {
      Files.createDirectories(root.resolve(format.id()));
    }
    for (Path list : lists) {
      for (String line : Files.readAllLines(list)) {
        if (!line.isBlank()) {
          Path file = list.resolveSibling(line.strip());
          add(Files.readAllBytes(file), Format.ofFileName(file.toString()).orElseThrow(), root);
        }
      }
    }
    for (int seed = 0; lists.isEmpty() && seed < GENERATED; seed++) {
      GameRecord shogi = new RandomGames(seed).plainShogi(60 + seed % 100);
      add(Kifu.toBytes(shogi, Format.KIF), Format.KIF, root);
      add(Kifu.toBytes(shogi, Format.KI2), Format.KI2, root);
      add(
          Kifu.toBytes(new RandomGames(seed).plainGo(150 + seed % 150), Format.SGF),
          Format.SGF,
          root);
    }
  }

  /** A KIF game is also timed as CSA, JKF and USI. */
  private static void add(byte[] bytes, Format format, Path root) throws IOException {
    try {
      GameRecord record = Kifu.read(bytes, format);
      Kifu.toBytes(record, format);
      Files.write(Files.createTempFile(root.resolve(format.id()), "", ""), bytes);
      for (Format other :
          format == Format.KIF ? List.of(Format.CSA, Format.JKF, Format.USI) : List.<Format>of()) {
        add(Kifu.toBytes(record, other), other, root);
      }
    } catch (KifuException e) {
      System.err.println("left out: " + e.getMessage());
    }
  }

  /** Returns one file that holds all the games. */
  static byte[] collection(List<GameRecord> games, Format format) {
    KifuWriter writer = Kifu.writer(format);
    return games.stream()
        .map(writer::toText)
        .collect(joining(new String(writer.separator(), UTF_8)))
        .getBytes(UTF_8);
  }

  /** Fills a folder with a number of KIF files, taking the games in turn. */
  static Path fill(Path folder, List<byte[]> games, int count) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < count; i++) {
      Files.write(folder.resolve(i + ".kifu"), games.get(i % games.size()));
    }
    return folder;
  }

  static List<Path> in(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
