package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command on files in a folder of the test's own. */
abstract class CommandFixture {
  @TempDir Path folder;
  String out;
  String err;
  String stdin = "";
  boolean terminal;

  /**
   * An argument that starts with ~ is a path below the test's folder. Further arguments may have
   * blanks.
   */
  int kifu(String line, String... more) {
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    int status = kifu(line, results, more);
    out = results.toString(UTF_8).replace(folder + "/", "~");
    return status;
  }

  int kifu(String line, OutputStream results, String... more) {
    ByteArrayOutputStream notes = new ByteArrayOutputStream();
    String[] args =
        Stream.concat(
                Stream.of(line.split(" ", -1)).map(arg -> arg.replace("~", folder + "/")),
                Stream.of(more))
            .toArray(String[]::new);
    int status =
        Main.run(
            args,
            new Console(
                new ByteArrayInputStream(stdin.getBytes(UTF_8)), results, notes, terminal, false));
    err = notes.toString(UTF_8).replace(folder + "/", "~");
    return status;
  }

  void put(String name, String text) throws IOException {
    put(name, text.getBytes(UTF_8));
  }

  void put(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.write(folder.resolve(name), bytes);
  }

  String get(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  List<String> files(String below) throws IOException {
    Path top = folder.resolve(below);
    try (Stream<Path> files = Files.walk(top)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> top.relativize(file).toString())
          .toList();
    }
  }
}
