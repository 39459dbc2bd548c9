package io.github.kifukit.property;

import io.github.kifukit.internal.text.Terminal;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * A named list of values, such as {@code TR} with {@code pd} and {@code dd}.
 *
 * @param id a capital letter, then capitals, digits or underscores
 * @param values at least one value, as plain text with nothing escaped
 */
public record Property(String id, List<String> values) implements Serializable {
  /** Checks the id and copies the values. */
  public Property {
    values = List.copyOf(values);
    if (!isId(id) || values.isEmpty()) {
      throw new IllegalArgumentException(
          Terminal.quote(id) + " needs an id in capitals and a value");
    }
  }

  /** Returns a property with the given values. */
  public static Property of(String id, String... values) {
    return new Property(id, List.of(values));
  }

  /** Whether text can be the id of a property. */
  public static boolean isId(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < 'A' || c > 'Z') && (i == 0 || (c != '_' && (c < '0' || c > '9')))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Returns the values that a list of properties has for an id; empty if it has none. */
  public static List<String> valuesOf(List<Property> properties, String id) {
    for (int i = 0; i < properties.size(); i++) {
      if (properties.get(i).id.equals(id)) {
        return properties.get(i).values;
      }
    }
    return List.of();
  }

  static Optional<String> first(List<Property> properties, String id) {
    List<String> values = valuesOf(properties, id);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }

  /** Returns the first value. */
  public String value() {
    return values.get(0);
  }
}
