package io.github.kifukit.grammar;

import io.github.kifukit.Format;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes the text of each file, and Java's tree of it or the words "syntax error", for
 * src/peers/same-trees.mjs.
 */
public final class TreeDump {
  private TreeDump() {}

  public static void main(String[] args) throws IOException {
    Path target = Files.createDirectories(Path.of(args[0]));
    int count = 0;
    for (Path file : Records.filesIn(args[1])) {
      Format format = Grammars.formatOf(file);
      if (format == Format.JKF) {
        continue; // It is JSON, and has no grammar here.
      }
      String text = Grammars.decode(file);
      Path copy = target.resolve(count++ + "." + Grammars.nameOf(format));
      Files.writeString(copy, text);
      String tree = Grammars.tree(format, text);
      Files.writeString(Path.of(copy + ".tree"), tree == null ? "syntax error" : tree);
    }
  }
}
