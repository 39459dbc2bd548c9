package io.github.kifukit.internal.text;

/** Makes text safe to print, and measures it in terminal columns. */
public final class Terminal {
  private static final int CONTROL_PICTURES = 0x2400;

  /** First and last code point of each run that East Asian Width calls wide or full-width. */
  private static final int[][] WIDE = {
    {0x1100, 0x115F}, {0x2E80, 0x303E}, {0x3041, 0xA4CF}, {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},
    {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}
  };

  private Terminal() {}

  /** Replaces each character that a terminal would obey with one that it shows. */
  public static String printable(CharSequence text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\t') {
        shown.append(' ');
      } else if (c < ' ') {
        shown.append((char) (CONTROL_PICTURES + c));
      } else {
        shown.append(isControl(c) ? '\uFFFD' : c);
      }
    }
    return shown.toString();
  }

  /** Whether {@code c} is a control character, or one that reverses the direction of a line. */
  public static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  public static int width(CharSequence text) {
    int columns = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(Character.codePointAt(text, i))) {
      columns += width(Character.codePointAt(text, i));
    }
    return columns;
  }

  public static int width(int codePoint) {
    if (codePoint < 0x80) {
      return 1;
    }
    if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
      return 0;
    }
    for (int[] run : WIDE) {
      if (codePoint >= run[0] && codePoint <= run[1]) {
        return 2;
      }
    }
    return 1;
  }

  /** Shortens text that is wider than {@code columns}, and marks the cut. */
  public static String clip(String text, int columns) {
    int used = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      used += Math.max(1, width(text.codePointAt(i)));
      if (used > columns) {
        return text.substring(0, i) + "…";
      }
    }
    return text;
  }

  /** Quotes a file's or a user's text inside a message. */
  public static String quote(String text) {
    return '"' + printable(clip(text, 40)) + '"';
  }
}
