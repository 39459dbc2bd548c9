package io.github.kifukit.export;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.internal.fields.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays fields out as typed columns. What each holds is for the fields to say. */
final class Columns {
  /** A column, and the names that lead to its field. */
  record Source(Column column, List<String> path) {}

  private final List<Source> sources;

  Columns(Source... sources) {
    this.sources = List.of(sources);
  }

  /** Returns these columns, and more after them. */
  Columns and(Source... more) {
    return new Columns(Stream.concat(sources.stream(), Stream.of(more)).toArray(Source[]::new));
  }

  static Source text(String name, String... path) {
    return source(name, Column.Type.TEXT, path);
  }

  static Source integer(String name, String... path) {
    return source(name, Column.Type.INTEGER, path);
  }

  static Source real(String name, String... path) {
    return source(name, Column.Type.REAL, path);
  }

  /** Without a path, the column has the field of its own name. */
  private static Source source(String name, Column.Type type, String... path) {
    return new Source(new Column(name, type), path.length == 0 ? List.of(name) : List.of(path));
  }

  List<Column> list() {
    return sources.stream().map(Source::column).toList();
  }

  List<@Nullable Object> cellsOf(View<?> view) {
    List<@Nullable Object> cells = new ArrayList<>(sources.size());
    String name = "";
    Object field = null;
    for (Source source : sources) {
      // Neighbours that take parts of one field work it out once.
      if (!name.equals(source.path.get(0))) {
        name = source.path.get(0);
        field = view.get(name);
      }
      Object value = field;
      for (int i = 1; i < source.path.size(); i++) {
        value = value instanceof View<?> inner ? inner.get(source.path.get(i)) : null;
      }
      cells.add(value == null ? null : cell(value, source.column.type()));
    }
    return cells;
  }

  private static Object cell(Object value, Column.Type type) {
    return switch (type) {
      case INTEGER -> Long.valueOf(((Number) value).longValue());
      case REAL -> Double.valueOf(((Number) value).doubleValue());
      case TEXT ->
          value instanceof List<?> words
              ? words.stream().map(String::valueOf).collect(joining(" "))
              : value.toString();
    };
  }
}
