package io.github.kifukit.write.board;

import io.github.kifukit.text.Terminal;
import java.util.regex.Pattern;

/** Makes users' text safe inside SVG and HTML. */
public final class Xml {
  /** Beside the controls, these are the characters that XML forbids. */
  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

  private Xml() {}

  /**
   * Returns one line that is safe as content and in a quoted attribute. It also stays text where
   * the markup goes on into Markdown or a site generator, which obey brackets, stars and braces.
   */
  public static String escape(String text) {
    return FORBIDDEN
        .matcher(Terminal.printable(text))
        .replaceAll("\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;")
        .replace("`", "&#96;")
        .replace("*", "&#42;")
        .replace("](", "]&#40;")
        .replace("{", "&#123;");
  }
}
