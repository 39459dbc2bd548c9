package io.github.kifukit.write.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.property.Property;
import io.github.kifukit.vocabulary.SgfEscaping;
import io.github.kifukit.vocabulary.SgfProperties;
import java.util.ArrayList;
import java.util.List;

/** Makes values safe between brackets. */
final class SgfEscapes {
  private final boolean isUtf8;

  SgfEscapes(String encoding) {
    isUtf8 = encoding.equals(UTF_8.name());
  }

  String escape(String id, String value) {
    return SgfEscaping.escape(id, value, !isUtf8);
  }

  /** Returns the list itself if nothing needs a change, as is usual. */
  List<Property> escape(List<Property> properties) {
    for (int i = 0; i < properties.size(); i++) {
      if (needsChange(properties.get(i))) {
        return rewrite(properties);
      }
    }
    return properties;
  }

  private boolean needsChange(Property property) {
    List<String> values = property.values();
    for (int i = 0; i < values.size(); i++) {
      if (!escape(property.id(), values.get(i)).equals(values.get(i))) {
        return true;
      }
    }
    return repeatsId(property);
  }

  /** Where the standard allows one value, each further one repeats the id, as it did when read. */
  private static boolean repeatsId(Property property) {
    return property.values().size() > 1 && SgfProperties.takesOneValue(property.id());
  }

  private List<Property> rewrite(List<Property> properties) {
    List<Property> written = new ArrayList<>(properties.size());
    for (Property property : properties) {
      String id = property.id();
      List<String> values = property.values().stream().map(value -> escape(id, value)).toList();
      if (repeatsId(property)) {
        values.forEach(value -> written.add(Property.of(id, value)));
      } else {
        written.add(new Property(id, values));
      }
    }
    return List.copyOf(written);
  }
}
