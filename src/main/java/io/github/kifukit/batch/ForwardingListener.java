package io.github.kifukit.batch;

import java.io.IOException;
import java.util.SortedMap;

/** A listener that takes the games itself, and passes all other news on to another. */
public abstract class ForwardingListener<T> implements Batch.Listener<T> {
  private final Batch.Listener<?> next;

  /** Passes news on to {@code next}. */
  protected ForwardingListener(Batch.Listener<?> next) {
    this.next = next;
  }

  @Override
  public void failed(Input input, IOException cause) throws IOException {
    next.failed(input, cause);
  }

  @Override
  public void leftOut(Input input) {
    next.leftOut(input);
  }

  @Override
  public void finished(Input input) throws IOException {
    next.finished(input);
  }

  @Override
  public void passedOver(SortedMap<String, Integer> files) {
    next.passedOver(files);
  }
}
