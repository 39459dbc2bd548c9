package io.github.kifukit.record;

import java.io.Serializable;
import java.util.function.Predicate;

/**
 * One item of game information.
 *
 * @param field what it means
 * @param key its name as the file spelled it; each writer has its own for a known field
 * @param value its text as written
 */
public record Header(Field field, String key, String value) implements Serializable {
  /** Returns a header with a known meaning. */
  public static Header of(Field field, String value) {
    return new Header(field, field.name(), value);
  }

  /** Returns a header that is known by its key alone. */
  public static Header of(String key, String value) {
    return new Header(Field.OTHER, key, value);
  }

  /** Returns a test for the headers that a key or a {@linkplain Field#named name} stands for. */
  public static Predicate<Header> named(String name) {
    Field field = Field.named(name);
    return header -> header.key().equals(name) || (field.isTyped() && header.field() == field);
  }

  /** Whether both headers say something about the same thing, however their keys are spelled. */
  boolean isAbout(Header other) {
    return field == other.field && (key.equals(other.key) || field.isTyped());
  }
}
