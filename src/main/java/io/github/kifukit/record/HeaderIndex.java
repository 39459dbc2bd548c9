package io.github.kifukit.record;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first value of each field and of each key among some headers. Writers and edits ask once for
 * every header, so a search through the list would take time that grows with its square.
 */
final class HeaderIndex {
  private final Map<Field, String> byField = new EnumMap<>(Field.class);
  private final Map<String, String> byKey = new HashMap<>();

  HeaderIndex(List<Header> headers) {
    for (Header header : headers) {
      byKey.putIfAbsent(header.key(), header.value());
      if (!header.value().isBlank()) {
        byField.putIfAbsent(header.field(), header.value());
      }
    }
  }

  /** A blank value does not count. */
  @Nullable String first(Field field) {
    return byField.get(field);
  }

  @Nullable String first(String key) {
    return byKey.get(key);
  }
}
