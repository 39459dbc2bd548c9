package io.github.kifukit.write.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.property.Property;
import java.util.List;

/** Makes values safe between brackets. */
final class SgfEscapes {
  /** Up to this length, one pass over a value is quicker than three searches. */
  private static final int SHORT = 16;

  private final boolean isUtf8;

  SgfEscapes(String encoding) {
    isUtf8 = encoding.equals(UTF_8.name());
  }

  /** Returns the property itself if no value needs a change, as most do not. */
  Property escape(Property property) {
    List<String> values = property.values();
    String[] escaped = null;
    for (int i = 0; i < values.size(); i++) {
      String value = escape(property.id(), values.get(i));
      if (!value.equals(values.get(i))) {
        escaped = escaped == null ? values.toArray(new String[0]) : escaped;
        escaped[i] = value;
      }
    }
    return escaped == null ? property : Property.of(property.id(), escaped);
  }

  private String escape(String id, String value) {
    if (isUtf8 && value.length() <= SHORT && isHarmless(value)) {
      return value;
    }
    String text = withBackslash(withBackslash(value, '\\'), ']');
    // After a character whose second byte is ], a bare [ could pass for the start of a value.
    text = isUtf8 ? text : withBackslash(text, '[');
    // In a composed value, only one colon separates the parts.
    int separator =
        switch (id) {
          case "LB", "FG" -> text.indexOf(':');
          case "AP" -> text.lastIndexOf(':');
          default -> -1;
        };
    return separator < 0 || text.indexOf(':') == text.lastIndexOf(':')
        ? text
        : withBackslash(text.substring(0, separator), ':')
            + ":"
            + withBackslash(text.substring(separator + 1), ':');
  }

  private static boolean isHarmless(String value) {
    int colons = 0;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == ']' || c == '\\' || (c == ':' && ++colons > 1)) {
        return false;
      }
    }
    return true;
  }

  private static String withBackslash(String text, char special) {
    return text.indexOf(special) < 0 ? text : text.replace(String.valueOf(special), "\\" + special);
  }
}
