package io.github.kifukit.write;

import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.text.Terminal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;

/** The text that a template has produced. */
public final class Output {
  /** A call of a generated renderer. */
  public interface Rendering {
    void into(Appendable out) throws IOException;
  }

  private final StringBuilder text = new StringBuilder(4096);

  private Output() {}

  public static Output of(Rendering rendering) {
    Output output = new Output();
    try {
      rendering.into(output.text);
    } catch (IOException e) {
      throw new AssertionError("writing to memory does no I/O", e);
    }
    return output;
  }

  /** Refuses a character that the charset lacks, or that would read back as another. */
  public byte[] toBytes(Charset charset) {
    String wanted = toString();
    byte[] bytes = wanted.getBytes(charset);
    String kept = new String(bytes, charset);
    if (!kept.equals(wanted)) {
      int lost =
          wanted.codePointAt(
              Math.min(
                  Arrays.mismatch(wanted.toCharArray(), kept.toCharArray()), wanted.length() - 1));
      throw new WriteException(
          String.format(
              Locale.ROOT,
              "%s has no character %s (U+%04X); write UTF-8 instead",
              charset,
              Terminal.printable(Character.toString(lost)),
              lost));
    }
    return bytes;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
