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
    return escape(text, false);
  }

  /** Like {@link #escape}, but keeps the line breaks. */
  public static String escapeLines(String text) {
    return escape(text, true);
  }

  private static String escape(String text, boolean keepsLines) {
    int next = nextUnsafe(text, 0);
    if (next == text.length()) {
      return text;
    }
    StringBuilder safe = new StringBuilder(text.length()).append(text, 0, next);
    while (next < text.length()) {
      int c = text.codePointAt(next);
      safe.append(c == '\n' && keepsLines ? "\n" : spelling(c, text.startsWith("]", next - 1)));
      int after = next + Character.charCount(c);
      next = nextUnsafe(text, after);
      safe.append(text.substring(after, next));
    }
    return safe.toString();
  }

  private static String spelling(int c, boolean followsBracket) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\'', '`', '*', '{' -> "&#" + c + ";";
      case '(' -> followsBracket ? "&#40;" : "(";
      default -> isForbidden(c) ? "\uFFFD" : Terminal.printable(Character.toString(c));
    };
  }

  /** Most text has only letters of any script, digits, and signs that no markup uses. */
  private static int nextUnsafe(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < SAFE_ASCII.length
          ? !SAFE_ASCII[c]
          : Terminal.isControl(c) || Character.isSurrogate(c) || c > '\uFFFD') {
        return i;
      }
    }
    return text.length();
  }

  /** Beside the controls, these are the characters that XML forbids. */
  private static boolean isForbidden(int c) {
    return c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
  }
}
