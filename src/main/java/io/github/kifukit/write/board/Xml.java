package io.github.kifukit.write.board;

import io.github.kifukit.text.Terminal;
import java.util.regex.Pattern;

/** Makes users' text safe inside SVG. */
final class Xml {
  /** Beside the controls, these are the characters that XML forbids. */
  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

  private Xml() {}

  static String escape(String text) {
    return FORBIDDEN
        .matcher(Terminal.printable(text))
        .replaceAll("\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
