package io.github.kifukit.internal.draw.pixels;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The way into this package. It names no optional class, and so can say that one is missing. */
public final class Pixels {
  private Pixels() {}

  private interface Encoding {
    byte[] run() throws IOException;
  }

  public static byte[] png(String svg) throws IOException {
    return encode(() -> Raster.png(svg));
  }

  /** Returns an endless animation of one or more pictures. */
  public static byte[] gif(List<String> svgs, Duration delay) throws IOException {
    return encode(() -> Gif.of(svgs, delay));
  }

  private static byte[] encode(Encoding encoding) throws IOException {
    try {
      return encoding.run();
    } catch (NoClassDefFoundError | UnsatisfiedLinkError e) {
      throw new IOException(
          "PNG and GIF need the library com.github.weisj:jsvg, and a Java that can draw: "
              + e.getMessage(),
          e);
    }
  }
}
