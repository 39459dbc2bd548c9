package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the launcher with a "Java" that prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";
  private static final String SERIAL_COLLECTOR = "-XX:+UseSerialGC";
  private static final String PARALLEL_COLLECTOR = "-XX:+UseParallelGC";

  @TempDir static Path home;

  @BeforeAll
  static void makeJavaAndInputs() throws IOException {
    Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    Files.writeString(home.resolve("kifu.jar"), "");
    Files.writeString(home.resolve("a.kif"), "");
    // A file system cannot pack random bytes.
    byte[] nineMebibytes = new byte[9 << 20];
    new Random(1).nextBytes(nineMebibytes);
    Files.write(home.resolve("nine.zip"), nineMebibytes);
    Files.write(home.resolve("nine.sgf"), nineMebibytes);
    Path many = Files.createDirectory(home.resolve("many games"));
    for (int i = 0; i < 8; i++) {
      Files.write(many.resolve(i + ".sgf"), nineMebibytes);
    }
    Files.createSymbolicLink(home.resolve("large"), many);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--version",
        "check missing.kif",
        "check a.kif nine.sgf",
        "convert a.kif -o large",
        "convert a.kif -o -",
        "convert a.kif -o /dev/stdout",
        "merge a.kif",
        "analyse large --engine engine --nodes 1000",
        "analyze - --engine engine"
      })
  void shortRunGetsOnlyTheQuickCompiler(String line) throws Exception {
    assertThat(javaArguments("", line.split(" ", -1)))
        .containsAtLeast(QUICK_COMPILER, SERIAL_COLLECTOR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check large",
        "check -",
        "check /dev/stdin",
        "check nine.zip",
        "convert -o out large",
        "merge nine.sgf",
        "info --json --nodes nine.sgf",
        "export nine.sgf --moves"
      })
  void longRunGetsTheOptimisingCompiler(String line) throws Exception {
    List<String> arguments = javaArguments("", line.split(" ", -1));
    assertThat(arguments).containsNoneOf(QUICK_COMPILER, SERIAL_COLLECTOR);
    assertThat(arguments).contains(PARALLEL_COLLECTOR);
  }

  @Test
  void nameWithBlanksIsMeasured() throws Exception {
    assertThat(javaArguments("", "check", "many games")).doesNotContain(QUICK_COMPILER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-Xmx64m"})
  void usersHeapKeepsItsCollector(String option) throws Exception {
    List<String> arguments = javaArguments(option, "check", "a.kif");
    assertThat(arguments).containsAtLeast(QUICK_COMPILER, option).inOrder();
    assertThat(arguments).doesNotContain(SERIAL_COLLECTOR);
    assertThat(javaArguments(option, "check", "large")).doesNotContain(PARALLEL_COLLECTOR);
  }

  @Test
  void argumentsReachTheCommandAsTheyAre() throws Exception {
    String[] line = {"find", "*.kif", "--player", "a - b", "--black", "", "--pattern", "$X 'O"};
    List<String> arguments = javaArguments("", line);
    assertThat(arguments).contains(QUICK_COMPILER);
    assertThat(arguments.subList(arguments.indexOf("-jar") + 2, arguments.size()))
        .isEqualTo(List.of(line));
  }

  private static List<String> javaArguments(String options, String... line) throws Exception {
    String script = Path.of("src/main/scripts/launch.sh").toAbsolutePath().toString();
    List<String> command = new ArrayList<>(List.of("sh", "-eu", script, "kifu.jar", ".", "cache"));
    command.addAll(List.of(line));
    ProcessBuilder launcher =
        new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
    launcher.environment().keySet().retainAll(List.of("PATH"));
    launcher.environment().put("JAVA_HOME", home.toString());
    launcher.environment().put("JAVA_OPTS", options);
    Process process = launcher.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }
}
