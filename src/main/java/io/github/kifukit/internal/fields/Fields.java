package io.github.kifukit.internal.fields;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one kind of thing, in order: a name, and how to work out its value. Immutable.
 *
 * <p>A value is text, a number, a boolean, a list, a map with any keys, or another {@link View}. An
 * enum constant stands for its text. Null or an empty {@code Optional} means that there is none.
 */
public final class Fields<T> {
  private final Map<String, Function<T, @Nullable Object>> byName;

  /** What a template writes for the thing as a whole. */
  private final Function<T, String> text;

  /** Starts a table without fields. */
  public Fields() {
    this(Map.of(), subject -> "");
  }

  private Fields(Map<String, Function<T, @Nullable Object>> byName, Function<T, String> text) {
    this.byName = byName;
    this.text = text;
  }

  /** Returns a table with one more field. */
  public Fields<T> with(String name, Function<T, @Nullable Object> value) {
    Map<String, Function<T, @Nullable Object>> more = new LinkedHashMap<>(byName);
    if (more.put(name, value) != null) {
      throw new IllegalArgumentException("there already is a field " + name);
    }
    return new Fields<>(more, text);
  }

  /** Returns the same fields for things that are also written as a whole, instead of as nothing. */
  public Fields<T> writtenAs(Function<T, String> whole) {
    return new Fields<>(byName, whole);
  }

  /** Returns the same fields for things that each stand for one of these. */
  public <S> Fields<S> through(Function<S, T> inner) {
    Map<String, Function<S, @Nullable Object>> adapted = new LinkedHashMap<>();
    byName.forEach(
        (name, value) -> adapted.put(name, subject -> value.apply(inner.apply(subject))));
    return new Fields<>(adapted, subject -> "");
  }

  /** Returns the names, in the order in which they were added. */
  public Set<String> names() {
    return byName.keySet();
  }

  /** Returns one thing seen through these fields. */
  public View<T> of(T subject) {
    return new View<>(this, subject);
  }

  /** Returns several things, each seen through these fields. */
  public List<View<T>> ofEach(List<T> subjects) {
    List<View<T>> views = new ArrayList<>(subjects.size());
    for (int i = 0; i < subjects.size(); i++) {
      views.add(of(subjects.get(i)));
    }
    return views;
  }

  String textOf(T subject) {
    return text.apply(subject);
  }

  @Nullable Object valueOf(String name, T subject, @Nullable Object unknown) {
    Function<T, @Nullable Object> field = byName.get(name);
    Object value = field == null ? unknown : field.apply(subject);
    value = value instanceof Optional<?> optional ? optional.orElse(null) : value;
    return value instanceof Enum<?> constant ? constant.toString() : value;
  }
}
