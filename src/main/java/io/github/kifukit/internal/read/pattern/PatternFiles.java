package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.read.kif.KifReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small files of patterns, in any encoding that a KIF file may have. */
public final class PatternFiles {
  private PatternFiles() {}

  /** Returns a file's bytes. One of more than {@code largest} is too large to be {@code what}. */
  public static byte[] read(Path file, int largest, String what) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(largest);
      if (in.read() >= 0) {
        throw new IOException(file + " is too large to be " + what);
      }
      return bytes;
    }
  }

  public static String decode(byte[] bytes) {
    return InputBytes.of(bytes, null, bytes.length + 1).rest(new KifReader().splitter());
  }
}
