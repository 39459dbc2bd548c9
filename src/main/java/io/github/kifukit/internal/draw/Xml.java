package io.github.kifukit.internal.draw;

import io.github.kifukit.internal.text.Terminal;

/** Makes users' text safe inside SVG and HTML. */
public final class Xml {
  private static final boolean[] SAFE_ASCII = new boolean[128];

  static {
    for (char c = ' '; c <= '~'; c++) {
      SAFE_ASCII[c] = "&<>\"'`*{(".indexOf(c) < 0;
    }
  }

  private Xml() {}

  /**
   * Returns one line that is safe as content and in a quoted attribute. It also stays text where
   * the markup goes on into Markdown or a site generator, which obey brackets, stars and braces.
   */
  public static String escape(String text) {
    if (isSafe(text)) {
      return text;
    }
    String line = Terminal.printable(text);
    StringBuilder safe = new StringBuilder(line.length());
    for (int i = 0, c; i < line.length(); i += Character.charCount(c)) {
      c = line.codePointAt(i);
      switch (c) {
        case '&' -> safe.append("&amp;");
        case '<' -> safe.append("&lt;");
        case '>' -> safe.append("&gt;");
        case '"' -> safe.append("&quot;");
        case '\'', '`', '*', '{' -> safe.append("&#").append(c).append(';');
        case '(' -> safe.append(line.startsWith("]", i - 1) ? "&#40;" : "(");
        default -> safe.appendCodePoint(isForbidden(c) ? '\uFFFD' : c);
      }
    }
    return safe.toString();
  }

  /** Most text has only letters of any script, digits, and signs that no markup uses. */
  public static boolean isSafe(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < SAFE_ASCII.length
          ? !SAFE_ASCII[c]
          : Terminal.isControl(c) || Character.isSurrogate(c) || c > '\uFFFD') {
        return false;
      }
    }
    return true;
  }

  /** Beside the controls, these are the characters that XML forbids. */
  private static boolean isForbidden(int c) {
    return c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
  }
}
