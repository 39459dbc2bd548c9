package io.github.kifukit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.files.Compression;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.format.Descriptor;
import io.github.kifukit.internal.read.FormatReader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The file formats. */
@SuppressWarnings("ImmutableEnumChecker") // A descriptor never changes.
public enum Format {
  /** Shogi, one numbered move a line, with origins and clocks. */
  KIF(Descriptor.KIF),
  /** Shogi, as newspapers write it. */
  KI2(Descriptor.KI2),
  /** The Smart Game Format: Go, shogi, and the trees of other games. */
  SGF(Descriptor.SGF),
  /** The format of computer shogi tournaments. */
  CSA(Descriptor.CSA),
  /** The JSON Kifu Format of web viewers. */
  JKF(Descriptor.JKF),
  /** Shogi positions for engines, one game a line. */
  USI(Descriptor.USI),
  /** Go, as the server Tygem saves it. It is only read. */
  GIB(Descriptor.GIB),
  /** Go, as the servers WBaduk and Cyberoro save it. It is only read. */
  NGF(Descriptor.NGF),
  /** Go, as the server PandaNet saves it, under the name UGI too. It is only read. */
  UGF(Descriptor.UGF);

  private final Descriptor descriptor;

  Format(Descriptor descriptor) {
    this.descriptor = descriptor;
  }

  /**
   * Returns the format that a file of this name is read as. The extension may be in either case,
   * and may be followed by that of a compressor, as in {@code a.sgf.gz}.
   */
  public static Optional<Format> ofFileName(String name) {
    String extension = FileNames.extension(Compression.unpackedName(name));
    for (Format format : values()) {
      if (format.descriptor.extensions().contains(extension)
          || format.descriptor.kindredExtensions().contains(extension)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Returns the format that a file of this name is written in, if it is one that we write. */
  public static Optional<Format> ofOutputName(String name) {
    return ofFileName(name)
        .filter(
            format ->
                format.isWritable()
                    && format.descriptor.extensions().contains(FileNames.extension(name)));
  }

  /** Returns the name in lower case. */
  public String id() {
    return descriptor.extensions().get(0);
  }

  /** Returns the extension, without its dot: {@code kifu} for KIF in UTF-8, else {@code kif}. */
  public String extension(Charset charset) {
    return charset.equals(UTF_8) ? descriptor.utf8Extension() : id();
  }

  /** Whether records can be written in this format, and not only read. */
  public boolean isWritable() {
    return descriptor.emitter() != null;
  }

  /** Whether a file that we write can hold several games. */
  public boolean holdsSeveralGames() {
    return descriptor.separator() != null;
  }

  /** Whether a reader would take a file of this name, or of none, to be in another charset. */
  boolean misleads(@Nullable String fileName, Charset charset) {
    String extension = fileName == null ? "" : FileNames.extension(fileName);
    return charset.equals(UTF_8)
        ? extension.equals(id())
        : extension.equals(extension(UTF_8)) || !Encodings.isShiftJis(charset);
  }

  Descriptor descriptor() {
    return descriptor;
  }

  FormatReader reader() {
    return descriptor.reader().get();
  }
}
