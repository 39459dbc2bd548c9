package io.github.kifukit.write.board;

import io.github.kifukit.text.Terminal;

/** Makes users' text safe inside SVG. */
final class Xml {
  private Xml() {}

  static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    Terminal.printable(text)
        .codePoints()
        .forEach(
            c -> {
              boolean allowed =
                  c != 0xFFFE && c != 0xFFFF && Character.getType(c) != Character.SURROGATE;
              escaped.append(
                  c == '&'
                      ? "&amp;"
                      : c == '<'
                          ? "&lt;"
                          : c == '>'
                              ? "&gt;"
                              : c == '"' ? "&quot;" : allowed ? Character.toString(c) : "\uFFFD");
            });
    return escaped.toString();
  }
}
