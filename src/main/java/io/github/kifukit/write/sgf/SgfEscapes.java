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

  /** Where the standard allows one value, each further one repeats the id, as it did when read. */
  List<Property> escape(List<Property> properties) {
    List<Property> written = new ArrayList<>(properties.size());
    for (Property property : properties) {
      if (property.values().size() > 1 && SgfProperties.takesOneValue(property.id())) {
        property.values().forEach(value -> written.add(escape(Property.of(property.id(), value))));
      } else {
        written.add(escape(property));
      }
    }
    return written;
  }

  /** Returns the property itself if no value needs a change, as most do not. */
  private Property escape(Property property) {
    List<String> values = property.values();
    String[] escaped = null;
    for (int i = 0; i < values.size(); i++) {
      String value = SgfEscaping.escape(property.id(), values.get(i), !isUtf8);
      if (!value.equals(values.get(i))) {
        escaped = escaped == null ? values.toArray(new String[0]) : escaped;
        escaped[i] = value;
      }
    }
    return escaped == null ? property : Property.of(property.id(), escaped);
  }
}
