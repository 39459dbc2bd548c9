package io.github.kifukit.internal.dialect;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A format's keys for the typed headers. The first key of a field is the one that is written. */
public final class HeaderKeys {
  private final Map<String, Field> fields = new HashMap<>();
  private final Map<Field, String> keys = new EnumMap<>(Field.class);
  private final Set<String> borrowed = new HashSet<>();

  HeaderKeys(Function<Field, List<String>> spellings) {
    for (Field field : Field.values()) {
      for (String key : spellings.apply(field)) {
        keys.putIfAbsent(field, key);
        fields.put(key, field);
      }
    }
  }

  /** Adds a key that is understood but never written, because it is another format's. */
  HeaderKeys alsoReading(Field field, String key) {
    fields.put(key, field);
    borrowed.add(key);
    return this;
  }

  /** Whether a header is the name of a player. */
  public static boolean isName(Header header) {
    return header.field() == Field.BLACK || header.field() == Field.WHITE;
  }

  public Field fieldOf(String key) {
    return fields.getOrDefault(key, Field.OTHER);
  }

  /** Whether this format has a key for a field. */
  public boolean holds(Field field) {
    return keys.containsKey(field);
  }

  /** Returns the key that is written for a field that this format {@link #holds}. */
  public String standardKey(Field field) {
    return keys.getOrDefault(field, field.name());
  }

  /** Returns a header's own key if it is one of this format's, else the format's for its field. */
  public String keyFor(Header header) {
    return fieldOf(header.key()) == header.field() && !borrowed.contains(header.key())
        ? header.key()
        : keys.getOrDefault(header.field(), header.key());
  }
}
