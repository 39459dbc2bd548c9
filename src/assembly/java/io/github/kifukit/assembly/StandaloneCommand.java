package io.github.kifukit.assembly;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Packs the command with a Java runtime of its own, for the system that the build runs on. */
public final class StandaloneCommand {
  /** The modules that Java loads as services, which jdeps cannot see: Shift_JIS, GBK and so on. */
  private static final String SERVICE_MODULES = "jdk.charsets";

  private StandaloneCommand() {}

  /** Takes the command's jar, an empty folder to work in, and the folder to put the result in. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path jar = Path.of(args[0]);
    Path work = Path.of(args[1]);
    Path input = Files.createDirectories(work.resolve("input"));
    Files.copy(jar, input.resolve(jar.getFileName()));
    Path runtime = work.resolve("runtime");
    link(jar, runtime);
    run(
        "jpackage",
        "--type",
        "app-image",
        "--name",
        "kifu",
        "--input",
        input.toString(),
        "--main-jar",
        jar.getFileName().toString(),
        "--runtime-image",
        runtime.toString(),
        "--java-options",
        "--enable-native-access=ALL-UNNAMED -XX:-UsePerfData",
        "--dest",
        args[2]);
  }

  private static void link(Path jar, Path runtime) throws IOException, InterruptedException {
    String modules = run("jdeps", "--print-module-deps", "--ignore-missing-deps", jar.toString());
    run(
        "jlink",
        "--add-modules=" + modules + "," + SERVICE_MODULES,
        "--strip-java-debug-attributes",
        "--no-header-files",
        "--no-man-pages",
        "--output=" + runtime);
    // A linked runtime lacks the archive of the JDK's classes, and would start slowly.
    Process dump =
        new ProcessBuilder(runtime.resolve("bin/java").toString(), "-Xshare:dump", "-Xlog:disable")
            .inheritIO()
            .start();
    if (dump.waitFor() != 0) {
      throw new IOException("Java could not archive its classes");
    }
  }

  /** Runs a tool of the JDK, and returns what it printed. */
  private static String run(String tool, String... args) throws IOException {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, args) != 0) {
      throw new IOException(tool + " failed: " + printed);
    }
    return printed.toString().strip();
  }
}
