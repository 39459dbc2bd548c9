package io.github.kifukit.testing;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Short ways to read a record from lines, and to look into one. */
public final class Records {
  private Records() {}

  public static GameRecord kif(String... lines) {
    return Kifu.read(String.join("\n", lines) + "\n", Format.KIF);
  }

  public static GameRecord ki2(String... lines) {
    return Kifu.read(String.join("\n", lines) + "\n", Format.KI2);
  }

  public static GameRecord csa(String... lines) {
    return Kifu.read(String.join("\n", lines) + "\n", Format.CSA);
  }

  public static GameRecord sgf(String text) {
    return Kifu.read(text, Format.SGF);
  }

  /** Returns the main line's moves in short form. */
  public static String moves(GameRecord record) {
    return record.moves().stream().map(Move::notation).collect(joining(" "));
  }

  /** Returns the moves of each game of a collection, or "bad" for one that cannot be read. */
  public static List<String> movesOfEachGame(String text) {
    return Kifu.reader().games(text).stream()
        .map(game -> game.isOk() ? moves(game.record()) : "bad")
        .toList();
  }

  /** Returns each line from the root to a leaf. */
  public static List<String> lines(GameRecord record) {
    return record
        .nodes()
        .filter(node -> node.childCount() == 0)
        .map(leaf -> moves(record.cursor().goTo(leaf).line()))
        .toList();
  }

  public static Node at(GameRecord record, int index) {
    return record.mainLine().get(index);
  }

  public static String comment(GameRecord record, int index) {
    return at(record, index).comment().map(Comment::text).orElse(null);
  }

  public static Set<Loss> losses(GameRecord record, Format format) {
    try {
      return Kifu.writer(format).write(record, OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Path> filesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      return files
          .filter(
              file -> Files.isRegularFile(file) && Format.ofFileName(file.toString()).isPresent())
          .sorted()
          .toList();
    }
  }

  static boolean renewsGolden() {
    return "write".equals(System.getProperty("golden"));
  }

  /** Compares with a golden file, which -Dgolden=write renews first. */
  public static void assertGolden(Path file, String actual) throws IOException {
    if (renewsGolden()) {
      Files.writeString(file, actual);
    }
    assertWithMessage(file.toString()).that(actual).isEqualTo(Files.readString(file));
  }
}
