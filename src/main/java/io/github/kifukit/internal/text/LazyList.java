package io.github.kifukit.internal.text;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list that is read from a text on demand, so that a copy would waste work. */
public abstract class LazyList<E> extends AbstractList<E> implements RandomAccess {
  /** Does what {@link List#copyOf} does, but leaves a lazy list as it is. */
  @SuppressWarnings("unchecked") // Nothing can be added to it.
  public static <E> List<E> immutable(List<? extends E> items) {
    return items instanceof LazyList<?> ? (List<E>) items : List.copyOf(items);
  }
}
