package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.PositionFormat;
import io.github.kifukit.batch.Conversion;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.files.Archive;
import io.github.kifukit.internal.files.Compression;
import io.github.kifukit.internal.files.FileNames;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that write records. */
final class WriteOptions {
  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "kif, ki2, sgf, csa, jkf or usi. Default: what the extension of -o says, else the input's.")
  @Nullable Format format;

  @Option(
      names = "--output-encoding",
      paramLabel = "E",
      description = "Write this encoding instead of UTF-8, such as Shift_JIS.")
  @Nullable String encoding;

  @Option(names = "--crlf", description = "End lines as Windows does.")
  boolean crlf;

  @Option(names = "--force", description = "Overwrite files that exist.")
  boolean force;

  /** Returns the format that was asked for, outright or by the output's name. */
  private Optional<Format> format(@Nullable String outputFile) {
    return format != null || outputFile == null
        ? Optional.ofNullable(format)
        : Format.ofOutputName(outputFile);
  }

  /** Returns the writers for inputs that go to one file or stream, or with null to a folder. */
  Function<Format, KifuWriter> writers(Inputs inputs, @Nullable String outputFile) {
    if (outputFile != null
        && !format(outputFile).map(Format::holdsSeveralGames).orElse(false)
        && inputs.holdsSeveralFiles()) {
      throw new Action.WrongUsage(
          "several inputs need a folder after -o, or a format that holds several games: sgf, csa or usi");
    }
    return writers(outputFile);
  }

  /** Returns the writer for a game that was read in a format. */
  Function<Format, KifuWriter> writers(@Nullable String outputFile) {
    Charset charset = encoding == null ? UTF_8 : ReadOptions.charset(encoding);
    if (!charset.canEncode()) {
      throw new Action.WrongUsage(charset + " cannot be written");
    }
    if (format != null && !format.isWritable()) {
      throw new Action.WrongUsage(format + " is read, but not written; SGF holds all that it does");
    }
    if (outputFile != null) {
      checkName(outputFile);
    }
    Optional<Format> wanted = format(outputFile);
    return source -> {
      KifuWriter writer =
          Kifu.writer(wanted.orElse(source.isWritable() ? source : Format.SGF))
              .withEncoding(charset);
      return crlf ? writer.withCrlf() : writer;
    };
  }

  Conversion conversion(Function<Format, KifuWriter> writers) {
    return encoding == null ? Conversion.to(writers) : Conversion.to(writers).reencoding();
  }

  /** Whether a name says what kind of file it is, and so is not meant as a folder. */
  static boolean namesAFile(String name) {
    return Format.ofFileName(name).isPresent()
        || PositionFormat.ofFileName(name).isPresent()
        || isPacked(name)
        || FileNames.extension(name).equals("svg");
  }

  /** Whether a name fits text of any kind. */
  static boolean saysNothing(String name) {
    return Set.of("", "txt").contains(FileNames.extension(name));
  }

  private static boolean isPacked(String name) {
    return Archive.isNamed(name) || Compression.ofFileName(name).isPresent();
  }

  /** Refuses a name that promises something else than what would be written. */
  private void checkName(String name) {
    String extension = FileNames.extension(name);
    Format named = Format.ofOutputName(name).orElse(null);
    String problem = null;
    if (isPacked(name)) {
      problem = "archives and compressed files are read, but not written";
    } else if (extension.equals("bod") || extension.equals("svg")) {
      problem = "such a file holds one position, which kifu show writes";
    } else if (named == null && namesAFile(name)) {
      problem = "such files are read, but not written";
    } else if (named != null && format != null && named != format) {
      problem = "that is a name for " + named + ", not for " + format;
    } else if (named == null && format == null && !saysNothing(name)) {
      problem = "its extension names no format; say which with --to";
    }
    if (problem != null) {
      throw new Action.WrongUsage("cannot write " + name + ": " + problem);
    }
  }

  static String describe(Format format, Set<Loss> losses) {
    return format + " cannot hold " + losses.stream().map(Loss::toString).collect(joining(", "));
  }
}
