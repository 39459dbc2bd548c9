package io.github.kifukit.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** The ways in which one file is compressed. Commons Compress is loaded only to open one. */
public enum Compression {
  GZIP(CompressorStreamFactory.GZIP),
  BZIP2(CompressorStreamFactory.BZIP2),
  XZ(CompressorStreamFactory.XZ),
  ZSTANDARD(CompressorStreamFactory.ZSTANDARD);

  private static final int BUFFER = 1 << 16;

  private final String codec;

  Compression(String codec) {
    this.codec = codec;
  }

  public static Optional<Compression> ofFileName(String name) {
    return switch (FileNames.extension(name)) {
      case "gz", "tgz" -> Optional.of(GZIP);
      case "bz2", "tbz", "tbz2" -> Optional.of(BZIP2);
      case "xz", "txz" -> Optional.of(XZ);
      case "zst", "tzst" -> Optional.of(ZSTANDARD);
      default -> Optional.empty();
    };
  }

  /** Returns the name once unpacked: a.sgf for a.sgf.gz, a.tar for a.tgz, and a.sgf for a.sgf. */
  public static String unpackedName(String name) {
    return ofFileName(name).isEmpty()
        ? name
        : FileNames.withoutExtension(name)
            + (FileNames.extension(name).startsWith("t") ? ".tar" : "");
  }

  /** Takes over a stream, and returns its unpacked bytes. */
  public InputStream open(InputStream packed) throws IOException {
    try {
      return JoinedStreams.open(codec, new BufferedInputStream(packed, BUFFER));
    } catch (IOException | RuntimeException | LinkageError e) {
      packed.close();
      throw Unpacked.explain(e);
    }
  }
}
