package io.github.kifukit.internal.cli;

import static java.io.InputStream.nullInputStream;
import static java.io.OutputStream.nullOutputStream;

import java.util.List;

/**
 * Runs the common commands on a folder of sample records, and prints nothing. The launcher has Java
 * archive the classes that this loads, so that every later run starts faster.
 */
public final class Training {
  private Training() {}

  public static void main(String[] folders) {
    System.exit(run(folders[0], folders[1]));
  }

  /** Writes files only below {@code scratch}, and returns the worst exit status. */
  static int run(String samples, String scratch) {
    Console silent =
        new Console(nullInputStream(), nullOutputStream(), nullOutputStream(), false, false);
    return List.of(
            List.of("convert", samples, "--to", "sgf"),
            List.of("convert", samples + "/bishop-exchange.kifu", "--to", "ki2"),
            List.of("convert", samples + "/analysed.kifu", "--to", "csa", "-o", scratch + "/csa/"),
            List.of("convert", scratch + "/csa", "--to", "kif", "-o", scratch + "/kif/"),
            List.of("check", samples),
            List.of("info", samples),
            List.of("info", samples, "--json"),
            List.of("info", samples, "--openings"),
            List.of("find", samples, "--pattern", "X O"),
            List.of("export", samples, "--moves"),
            List.of("export", samples),
            List.of("mistakes", samples),
            List.of("export", samples, "--to", "hcpe"),
            List.of("merge", samples),
            List.of("render", samples),
            List.of("render", samples, "-o", scratch + "/site/"),
            List.of("show", samples + "/ko-fight.sgf"))
        .stream()
        .mapToInt(line -> Main.run(line.toArray(String[]::new), silent))
        .max()
        .orElseThrow();
  }
}
