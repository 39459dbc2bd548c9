package io.github.kifukit.grammar;

import io.github.kifukit.Format;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the text and Java's tree of each well-formed file, for src/peers/same-trees.mjs. */
public final class TreeDump {
  private TreeDump() {}

  public static void main(String[] args) throws IOException {
    Path target = Files.createDirectories(Path.of(args[0]));
    int count = 0;
    for (String folder : List.of(args).subList(1, args.length)) {
      for (Path file : Records.filesIn(folder)) {
        Format format = Grammars.formatOf(file);
        String text = Grammars.decode(file);
        String tree = format == Format.JKF ? null : Grammars.tree(format, text);
        if (tree != null) {
          String name = count++ + "." + Grammars.nameOf(format);
          Files.writeString(target.resolve(name), text);
          Files.writeString(target.resolve(name + ".tree"), tree);
        }
      }
    }
  }
}
