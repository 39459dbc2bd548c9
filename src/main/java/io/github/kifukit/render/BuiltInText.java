package io.github.kifukit.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins a built-in template with its scripts, styles and partials, so that users can print it as
 * one file and change it. A tag such as <code>{{> page/board.js}}</code> names a resource in full.
 */
final class BuiltInText {
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{> *([^ }]+) *}}\n?");

  /** A page's scripts become one module, which has no need of their imports and types. */
  private static final Pattern FOR_CHECKERS =
      Pattern.compile("(?ms)^import [^;]*;\n|^ */\\*\\*.*?\\*/\n?|/\\*\\* @type .*?\\*/ ");

  private BuiltInText() {}

  static String of(String resource) {
    try (InputStream in = requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
      String text = new String(in.readAllBytes(), UTF_8);
      return resource.endsWith(".js")
          ? FOR_CHECKERS.matcher(text).replaceAll("")
          : withIncludes(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Matcher's replaceAll would go through each included text twice more, for signs to obey. */
  private static String withIncludes(String text) {
    StringBuilder whole = new StringBuilder();
    Matcher tag = INCLUDE.matcher(text);
    while (tag.find()) {
      tag.appendReplacement(whole, "");
      whole.append(of(tag.group(1)));
    }
    return tag.appendTail(whole).toString();
  }
}
