package io.github.kifukit.internal.draw;

import io.github.kifukit.internal.text.Terminal;

/** Makes users' text safe inside SVG and HTML. */
public final class Xml {
  private Xml() {}

  /**
   * Returns one line that is safe as content and in a quoted attribute. It also stays text where
   * the markup goes on into Markdown or a site generator, which obey brackets, stars and braces.
   */
  public static String escape(String text) {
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

  /** Beside the controls, these are the characters that XML forbids. */
  private static boolean isForbidden(int c) {
    return c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
  }
}
