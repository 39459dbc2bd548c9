package io.github.kifukit.render;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.text.Terminal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a template or a partial. JMustache knows only the line of a mistake, and not in which
 * file, so the tag is looked up here.
 */
record TemplateText(String name, String text) {
  private static final int EXCERPT_COLUMNS = 120;

  /** Returns a pattern for a tag with a name, after one of the signs. */
  static Pattern tag(String signs, String name) {

    return Pattern.compile("\\{\\{[" + signs + "]\\s*" + Pattern.quote(name) + "\\s*}}");
  }

  /** Returns an error at the first match on a line, if there is one. */
  Optional<TemplateException> errorAt(int line, Pattern place, String message) {
    List<String> lines = text.lines().toList();
    if (line < 1 || line > lines.size()) {
      return Optional.empty();
    }
    Matcher found = place.matcher(lines.get(line - 1));
    return found.find()
        ? Optional.of(error(line, lines.get(line - 1), found.start(), message))
        : Optional.empty();
  }

  /** Returns an error at the first match, or else at the start. */
  TemplateException errorAt(Pattern place, String message) {
    Matcher found = place.matcher(text);
    return errorAt(found.find() ? found.start() : 0, message);
  }

  /** Returns an error at an index of the text. */
  TemplateException errorAt(int index, String message) {
    int start = text.lastIndexOf('\n', index - 1) + 1;
    int line = (int) text.substring(0, start).chars().filter(c -> c == '\n').count() + 1;
    return error(
        line, text.substring(start).lines().findFirst().orElse(""), index - start, message);
  }

  private TemplateException error(int line, String source, int index, String message) {
    int from = Math.max(0, index - EXCERPT_COLUMNS / 3);
    return new TemplateException(
        new Diagnostic(
            Diagnostic.Severity.ERROR,
            Kind.UNREADABLE,
            name,
            line,
            source.codePointCount(0, index) + 1,
            Terminal.printable(message),
            Terminal.clip(Terminal.printable(source.substring(from)), EXCERPT_COLUMNS),
            Terminal.width(Terminal.printable(source.substring(from, index)))));
  }
}
