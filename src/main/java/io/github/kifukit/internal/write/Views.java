package io.github.kifukit.internal.write;

import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Makes a template's views one at a time, so that those of a long game are never all in memory. */
public final class Views {
  private Views() {}

  /**
   * Returns a view for as long as nodes are left. The result can be iterated once.
   *
   * @param nextView takes one or more of the nodes, and describes them
   */
  public static <V> Iterable<V> of(BooleanSupplier hasNodes, Supplier<V> nextView) {
    return () ->
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return hasNodes.getAsBoolean();
          }

          @Override
          public V next() {
            return nextView.get();
          }
        };
  }
}
