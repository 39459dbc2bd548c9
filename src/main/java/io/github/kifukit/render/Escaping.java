package io.github.kifukit.render;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.github.kifukit.internal.draw.Xml;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Spreadsheets;
import io.github.kifukit.internal.text.Terminal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a template keeps a record's text from becoming markup in what it writes. */
public enum Escaping {
  /** For {@code .html}, {@code .htm}, {@code .xhtml}, {@code .svg} and {@code .xml}. */
  HTML,
  /** For {@code .md} and {@code .markdown}. A line break becomes {@code <br>}. */
  MARKDOWN,
  /** For {@code .json}, {@code .jsonl}, {@code .js}, {@code .yaml}: text between double quotes. */
  JSON,
  /** For {@code .tex}. */
  LATEX,
  /** For {@code .csv}: text between double quotes. */
  CSV,
  /** For {@code .txt}. Only control characters are replaced, with pictures of them. */
  TEXT;

  /** What is special anywhere, and what starts a heading, a list or a rule. */
  private static final Pattern MARKDOWN_SIGN =
      Pattern.compile("[\\\\`*_\\[\\]{}|~$#]|!$|^[-+=](?![0-9])|(?<=^\\d{1,9})[.)](?= |$)");

  private static final Pattern JSON_HAZARD = Pattern.compile("[<>&'{`$\\x7F-\\x9F\\u2028-\\u202E]");
  private static final Pattern LATEX_SIGN = Pattern.compile("[\\\\{}$&#%_^~<>|\\[\\]\"]");

  /** Returns the escaping that a file name's extension calls for, in either case. */
  public static Optional<Escaping> ofFileName(String name) {
    return Optional.ofNullable(
        switch (FileNames.extension(name)) {
          case "html", "htm", "xhtml", "svg", "xml" -> HTML;
          case "md", "markdown" -> MARKDOWN;
          case "json", "jsonl", "js", "yaml", "yml" -> JSON;
          case "tex" -> LATEX;
          case "csv" -> CSV;
          case "txt" -> TEXT;
          default -> null;
        });
  }

  String extension() {
    return switch (this) {
      case HTML -> "html";
      case MARKDOWN -> "md";
      case JSON -> "json";
      case LATEX -> "tex";
      case CSV -> "csv";
      case TEXT -> "txt";
    };
  }

  /** Whether SVG can stand in such a file as it is. */
  boolean takesSvg() {
    return this == HTML || this == MARKDOWN;
  }

  /** Most values are a number, a word, an id or a move, which no escaping changes. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean joins = i > 0 && (c == '-' || c == ':');
      if (!Character.isLetterOrDigit(c) && !joins && c != '▲' && c != '△') {
        return false;
      }
    }
    return true;
  }

  String escape(String text) {
    if (this != HTML && isPlain(text)) {
      return text;
    }
    return switch (this) {
      case HTML -> Xml.escapeLines(text);
      case MARKDOWN -> byLine(text, Escaping::markdown, "<br>");
      case JSON -> json(text);
      case LATEX -> byLine(text, Escaping::latex, "\n");
      case CSV -> Spreadsheets.asText(TEXT.escape(text)).replace("\"", "\"\"");
      case TEXT -> byLine(text, line -> line, "\n");
    };
  }

  private static String byLine(String text, UnaryOperator<String> escape, String lineBreak) {
    String[] lines = text.split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      lines[i] = escape.apply(Terminal.printable(lines[i]));
    }
    return String.join(lineBreak, lines);
  }

  /** Blanks at the start would make a block of code. */
  private static String markdown(String line) {
    return MARKDOWN_SIGN
        .matcher(line.stripLeading())
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }

  /** More is escaped than JSON asks, so that the text is also safe inside a script element. */
  private static String json(String text) {
    return JSON_HAZARD
        .matcher(new String(JsonStringEncoder.getInstance().quoteAsString(text)))
        .replaceAll(sign -> String.format(Locale.ROOT, "\\\\u%04X", (int) sign.group().charAt(0)));
  }

  private static String latex(String line) {
    return LATEX_SIGN.matcher(line).replaceAll(sign -> Matcher.quoteReplacement(latex(sign)));
  }

  private static String latex(MatchResult sign) {
    return switch (sign.group()) {
      case "\\" -> "\\textbackslash{}";
      case "^" -> "\\textasciicircum{}";
      case "~" -> "\\textasciitilde{}";
      case "<" -> "\\textless{}";
      case ">" -> "\\textgreater{}";
      case "|" -> "\\textbar{}";
      case "\"" -> "\\textquotedbl{}";
      case "[", "]" -> "{" + sign.group() + "}";
      default -> "\\" + sign.group();
    };
  }
}
