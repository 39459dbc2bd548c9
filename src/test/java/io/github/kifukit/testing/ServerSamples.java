package io.github.kifukit.testing;

import io.github.kifukit.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A small game in each format that we cannot write. */
public final class ServerSamples {
  private static final Map<Format, String> FILES =
      Map.of(Format.GIB, "handicap.gib", Format.NGF, "even.ngf", Format.UGF, "review.ugf");

  private ServerSamples() {}

  public static String of(Format format) {
    try {
      return Files.readString(Path.of("grammars/examples", FILES.get(format)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
