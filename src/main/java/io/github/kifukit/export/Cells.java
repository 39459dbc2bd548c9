package io.github.kifukit.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Columns, each with the way to get its cell from what the row is about. */
final class Cells<T> {
  private final List<Column> columns = new ArrayList<>();
  private final List<Function<T, Optional<?>>> getters = new ArrayList<>();

  Cells<T> text(String name, Function<T, Optional<?>> cell) {
    return add(new Column(name, Column.Type.TEXT), row -> cell.apply(row).map(Object::toString));
  }

  Cells<T> integer(String name, Function<T, Optional<? extends Number>> cell) {
    return add(
        new Column(name, Column.Type.INTEGER), row -> cell.apply(row).map(Number::longValue));
  }

  Cells<T> real(String name, Function<T, Optional<? extends Number>> cell) {
    return add(new Column(name, Column.Type.REAL), row -> cell.apply(row).map(Number::doubleValue));
  }

  private Cells<T> add(Column column, Function<T, Optional<?>> getter) {
    columns.add(column);
    getters.add(getter);
    return this;
  }

  /** Returns some of these columns, in the order named. */
  Cells<T> only(String... names) {
    List<String> all = columns.stream().map(Column::name).toList();
    Cells<T> chosen = new Cells<>();
    for (String name : names) {
      chosen.add(columns.get(all.indexOf(name)), getters.get(all.indexOf(name)));
    }
    return chosen;
  }

  List<Column> columns() {
    return List.copyOf(columns);
  }

  List<@Nullable Object> of(T subject) {
    List<@Nullable Object> cells = new ArrayList<>(getters.size());
    for (Function<T, Optional<?>> getter : getters) {
      cells.add(getter.apply(subject).orElse(null));
    }
    return cells;
  }
}
