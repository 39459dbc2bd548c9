package io.github.kifukit.export;

/**
 * A column of a table. A cell is null where the record has no such value.
 *
 * @param name its heading in CSV, and its key in JSON
 * @param type what its cells hold
 */
public record Column(String name, Type type) {
  /** The types of cell. */
  public enum Type {
    /** A {@code String}. */
    TEXT,
    /** A {@code Long}. */
    INTEGER,
    /** A {@code Double}. */
    REAL
  }
}
