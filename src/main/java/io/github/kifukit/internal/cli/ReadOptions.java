package io.github.kifukit.internal.cli;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.text.Terminal;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that say how to read. */
final class ReadOptions {
  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "Read as this format, whatever the name and content say.")
  @Nullable Format format;

  @Option(
      names = "--encoding",
      paramLabel = "E",
      description = "Read in this encoding, such as Shift_JIS or GBK.")
  @Nullable String encoding;

  @Option(
      names = "--max-size",
      paramLabel = "MIB",
      description = "Refuse a larger game (default: 64).")
  int maxSize = Limits.DEFAULT.gameSize() >> 20;

  @Option(
      names = "--max-nesting",
      paramLabel = "N",
      description = "Refuse deeper variations (default: 100000).")
  int maxNesting = Limits.DEFAULT.nesting();

  @Option(
      names = "--max-diagnostics",
      paramLabel = "N",
      description = "Report this many problems a game (default: 100).")
  int maxDiagnostics = Limits.DEFAULT.diagnostics();

  KifuReader reader() {
    if (maxSize < 1 || maxSize > 1024 || maxNesting < 1 || maxDiagnostics < 1) {
      throw new Action.WrongUsage("a limit is at least 1, and --max-size at most 1024");
    }
    KifuReader reader =
        Kifu.reader().withLimits(new Limits(maxSize << 20, maxNesting, maxDiagnostics));
    reader = format == null ? reader : reader.withFormat(format);
    return encoding == null ? reader : reader.withEncoding(charset(encoding));
  }

  static Charset charset(String name) {
    return Encodings.named(name)
        .orElseThrow(
            () -> new Action.WrongUsage("there is no encoding called " + Terminal.quote(name)));
  }

  static Inputs inputs(String path, Console console) {
    return path.equals("-") ? Inputs.of(path, console.in()) : Inputs.in(path);
  }

  static Inputs inputs(List<String> paths, Console console) {
    return Inputs.concat(paths.stream().map(path -> inputs(path, console)).toList());
  }
}
