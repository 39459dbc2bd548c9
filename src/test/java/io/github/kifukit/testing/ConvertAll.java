package io.github.kifukit.testing;

import io.github.kifukit.Format;
import io.github.kifukit.Games;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.WriteException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;

/** Converts the first game of each file to every format, for src/peers/same-moves.mjs. */
public final class ConvertAll {
  private ConvertAll() {}

  public static void main(String[] args) throws IOException {
    int count = 0;
    for (Path file : Records.filesIn(args[0])) {
      try (Games games = Kifu.reader().games(file)) {
        ReadResult game = games.iterator().next();
        if (game.isOk()) {
          convert(file, game, Files.createDirectories(Path.of(args[1], String.valueOf(count++))));
        }
      }
    }
  }

  private static void convert(Path file, ReadResult game, Path folder) throws IOException {
    // The peers know too few encodings.
    Files.writeString(
        folder.resolve("original." + game.format().id()),
        new String(Files.readAllBytes(file), game.encoding()));
    boolean repaired = !game.diagnostics().isEmpty();
    Files.writeString(
        folder.resolve("facts.json"),
        "{\"file\": \"" + file + "\", \"repaired\": " + repaired + "}");
    for (Format format :
        game.format() == Format.SGF || !game.format().isWritable()
            ? EnumSet.of(Format.SGF)
            : WritableFormats.ALL) {
      try {
        Kifu.writer(format).write(game.record(), folder.resolve("ours." + format.id()));
      } catch (WriteException refusal) {
        System.out.println("refused: " + file + ": " + refusal.getMessage());
      }
    }
  }
}
