package io.github.kifukit.internal.fields;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing seen through a table of {@link Fields}. A value is worked out when it is asked for. */
public final class View<T> {
  private final Fields<T> fields;
  private final T subject;

  View(Fields<T> fields, T subject) {
    this.fields = fields;
    this.subject = subject;
  }

  /** Returns the names of all fields, with or without a value. */
  public Set<String> names() {
    return fields.names();
  }

  /** Returns the text for the thing as a whole, which for most is empty. */
  public String text() {
    return fields.textOf(subject);
  }

  /** Returns the value of a field, or null if it has none. */
  public @Nullable Object get(String name) {
    return getOrElse(name, null);
  }

  /** Like {@link #get}, but returns {@code unknown} if there is no such field. */
  public @Nullable Object getOrElse(String name, @Nullable Object unknown) {
    return fields.valueOf(name, subject, unknown);
  }
}
