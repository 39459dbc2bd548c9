package io.github.kifukit.bench;

import io.github.kifukit.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Times our reading beside any other program's. Each peer is four arguments: a format, a name, a
 * list of files, and a shell command. That gets a file with one path a line as its last argument,
 * and prints first how many of those files it reads in a second.
 */
public final class NativePeers {
  private NativePeers() {}

  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    Compare.heading();
    for (int i = 0; i < args.length; i += 4) {
      Format format = Format.valueOf(args[i].toUpperCase(Locale.ROOT));
      Path samples = Path.of("target/bench/peer-" + i / 4);
      Samples.prepare(List.of(Path.of(args[i + 2])), samples);
      compare(format, args[i + 1], samples.resolve(format.id()), args[i + 3]);
    }
  }

  private static void compare(Format format, String name, Path folder, String command)
      throws IOException, InterruptedException, RunnerException {
    List<String> files =
        Samples.in(folder).stream().map(file -> file.toAbsolutePath().toString()).toList();
    Path list = Files.write(folder.resolveSibling("list.txt"), files);
    String[] rates =
        Compare.wordsOf("bash", "-c", command + " \"$0\"", list.toAbsolutePath().toString());
    double ours = files.size() * Compare.passesPerSecond("read", format, folder, 1);
    Compare.row(format + " read", files.size(), ours, name, Double.parseDouble(rates[0]));
  }
}
