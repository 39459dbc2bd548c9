package io.github.kifukit.write;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;

/** Lets a template loop over one view that changes, instead of over a new view for every move. */
public final class Passes {
  private Passes() {}

  /** Gives {@code view} once for each time that {@code advance} returns true. */
  public static <T> Iterable<T> over(T view, BooleanSupplier advance) {
    return () ->
        new Iterator<>() {
          private boolean ready;

          @Override
          public boolean hasNext() {
            ready = ready || advance.getAsBoolean();
            return ready;
          }

          @Override
          public T next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            ready = false;
            return view;
          }
        };
  }
}
