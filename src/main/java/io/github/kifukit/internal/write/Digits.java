package io.github.kifukit.internal.write;

import io.github.kifukit.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Small numbers and runs of blanks as shared strings, since every move needs several. */
public final class Digits {
  private static final int SHARED = 1000;

  /** Each is made on first need. Threads that race for one make the same. */
  private static final @Nullable String[] PLAIN = new String[SHARED];

  private static final String[] BLANKS = new String[16];
  private static final String[] WITH_ZERO = "00 01 02 03 04 05 06 07 08 09".split(" ", -1);
  private static final String[] WITH_BLANK = " 0, 1, 2, 3, 4, 5, 6, 7, 8, 9".split(",", -1);

  static {
    for (int i = 0; i < BLANKS.length; i++) {
      BLANKS[i] = " ".repeat(i);
    }
  }

  private Digits() {}

  public static String plain(long number) {
    if (number < 0 || number >= SHARED) {
      return Long.toString(number);
    }
    String text = PLAIN[(int) number];
    if (text == null) {
      text = Long.toString(number);
      PLAIN[(int) number] = text;
    }
    return text;
  }

  /** At least two digits. */
  public static String two(long number) {
    return number < 10 ? WITH_ZERO[(int) number] : plain(number);
  }

  /** At least two columns. */
  public static String padded(long number) {
    return number < 10 ? WITH_BLANK[(int) number] : plain(number);
  }

  /** File and rank: 77. */
  public static String of(Square square) {
    return plain(10L * square.file() + square.rank());
  }

  public static String blanks(int count) {
    return BLANKS[Math.max(0, count)];
  }
}
