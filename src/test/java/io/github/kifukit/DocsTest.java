package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs the examples of the docs, and compares with the output shown after it. */
class DocsTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n(.*?)```\n(?:\n```text\n(.*?)```)?", Pattern.DOTALL);

  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ kifu (.*docs/examples/.*)\n((?:(?!```|\\$ ).*\n)*)");
  private static final Pattern LINK =
      Pattern.compile("(?:]\\(|<img src=\")([\\w./-]+\\.\\w+)[)#\"]");
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");

  private static final String IMPORTS =
      Stream.concat(
              Stream.of(
                      "",
                      ".batch",
                      ".book",
                      ".search",
                      ".diagnostic",
                      ".edit",
                      ".export",
                      ".game",
                      ".go",
                      ".problem",
                      ".property",
                      ".record",
                      ".render",
                      ".shogi")
                  .map(name -> "io.github.kifukit" + name),
              Stream.of("java.io", "java.nio.charset", "java.nio.file", "java.time", "java.util"))
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  static Stream<Arguments> examples() throws IOException {
    String pages =
        Files.readString(Path.of("README.md"))
            + Files.readString(Path.of("README.ja.md"))
            + Files.readString(Path.of("docs/start/java.md"))
            + Files.readString(Path.of("docs/reference/api.md"))
            + Files.readString(Path.of("docs/tasks/problems.md"))
            + Files.readString(Path.of("docs/tasks/templates.md"));
    return EXAMPLE
        .matcher(pages)
        .results()
        .map(example -> Arguments.of(example.group(1), Objects.toString(example.group(2), "")));
  }

  /** The commands that name a file of {@code docs/examples}, each with the lines after it. */
  static List<Arguments> commands() throws IOException {
    List<Arguments> commands = new ArrayList<>();
    for (Path page : pages()) {
      COMMAND
          .matcher(Files.readString(page))
          .results()
          .forEach(command -> commands.add(Arguments.of(command.group(1), command.group(2))));
    }
    return commands;
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("docs"))) {
      return Stream.concat(
              files, Stream.of("README.md", "README.ja.md", "CHANGELOG.md").map(Path::of))
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsToAFile(Path page) throws IOException {
    Stream<Path> targets =
        LINK.matcher(Files.readString(page))
            .results()
            .map(link -> page.resolveSibling(link.group(1)));
    assertThat(targets.filter(Files::notExists)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandPrintsWhatItsPageSays(String line, String output, @TempDir Path folder)
      throws Exception {
    Path examples = Files.createDirectories(folder.resolve("docs/examples"));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("docs/examples"))) {
      for (Path file : files) {
        Files.copy(file, examples.resolve(file.getFileName()));
      }
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-cp");
    command.add(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(joining(File.pathSeparator)));
    command.add("io.github.kifukit.internal.cli.Main");
    WORD.matcher(line).results().forEach(word -> command.add(word.group().replace("'", "")));
    ProcessBuilder kifu =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    // Java would announce these options among the output.
    kifu.environment().remove("JAVA_TOOL_OPTIONS");
    Process run = kifu.start();
    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8)).isEqualTo(output);
    assertThat(run.waitFor()).isEqualTo(0);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachExamplePrintsWhatItsPageSays(String code, String output, @TempDir Path folder)
      throws Exception {
    Path source = folder.resolve("Example.java");
    Files.writeString(
        source,
        IMPORTS
            + "public class Example { public static void run(PrintStream out) throws Exception {\n"
            + code.replace("System.out", "out")
            + "}}");
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-encoding",
                    "UTF-8",
                    "-cp",
                    classPath,
                    source.toString()))
        .isEqualTo(0);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("Example")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(printed, true, UTF_8));
    }
    assertThat(printed.toString(UTF_8).replace(System.lineSeparator(), "\n")).isEqualTo(output);
  }
}
