package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Encodings;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Decodes the names of one archive. Windows writes them in the encoding of its language and does
 * not say which, so the names that are not UTF-8 are guessed together: one alone is too short.
 */
final class EntryNames {
  /** More bytes than this do not improve the guess. */
  private static final int ENOUGH = 1 << 12;

  private final ByteArrayOutputStream sample = new ByteArrayOutputStream();
  private Charset guess = UTF_8;
  private int guessedFrom;

  /** Takes a name into account. Where all are known beforehand, all are decoded alike. */
  void learn(byte[] name) {
    if (sample.size() < ENOUGH && !isUtf8(name)) {
      sample.writeBytes(name);
      sample.write('\n');
    }
  }

  /** Decodes a name that has been learnt. */
  String decode(byte[] name) {
    if (guessedFrom < sample.size()) {
      guess = Encodings.guess(sample.toByteArray());
      guessedFrom = sample.size();
    }
    return new String(name, isUtf8(name) ? UTF_8 : guess);
  }

  private static boolean isUtf8(byte[] name) {
    return Arrays.equals(name, new String(name, UTF_8).getBytes(UTF_8));
  }
}
