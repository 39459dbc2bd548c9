package io.github.kifukit.batch;

import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * What the workers have made and the caller has not yet taken: one lane for each input, handed over
 * in order. It is bounded by the bytes that were read to make it, so a slow caller only slows the
 * workers down.
 */
final class Backlog<E> {
  /** A record takes up to forty times the memory of its text. */
  private static final long BUDGET = Runtime.getRuntime().maxMemory() / 128;

  /** What any result counts for, however short its text. It bounds their number. */
  private static final long LEAST_WEIGHT = BUDGET / 512;

  private record Weighed<E>(E result, long weight) {}

  private final Deque<Lane> lanes = new ArrayDeque<>();
  private long load;
  private boolean ended;
  private boolean cancelled;

  /** The results of one input, filled by one worker. */
  final class Lane {
    private final Deque<Weighed<E>> results = new ArrayDeque<>(4);
    private long readSinceResult;
    private long waiting;
    private boolean complete;

    /** Counts bytes that were read for the next result, and waits if there is no room for more. */
    void charge(int bytes) throws InterruptedIOException {
      synchronized (Backlog.this) {
        readSinceResult += bytes;
        load += bytes;
        awaitRoom(this);
      }
    }

    void add(E result) throws InterruptedIOException {
      synchronized (Backlog.this) {
        append(result);
        awaitRoom(this);
      }
    }

    void addLast(E result) {
      synchronized (Backlog.this) {
        complete = true;
        append(result);
      }
    }

    private void append(E result) {
      long weight = readSinceResult + LEAST_WEIGHT;
      results.add(new Weighed<>(result, weight));
      waiting += weight;
      load += LEAST_WEIGHT;
      readSinceResult = 0;
      if (lanes.peekFirst() == this) {
        Backlog.this.notifyAll();
      }
    }
  }

  /** Starts the lane of the next input. */
  synchronized Lane newLane() throws InterruptedIOException {
    Lane lane = new Lane();
    lanes.add(lane);
    awaitRoom(lane);
    return lane;
  }

  /** The first lane never waits for the others, which cannot be taken before it. */
  private void awaitRoom(Lane lane) throws InterruptedIOException {
    while (!cancelled && (lanes.peekFirst() == lane ? lane.waiting : load) > BUDGET) {
      await();
    }
    if (cancelled) {
      throw new InterruptedIOException("the run has ended");
    }
  }

  /** Declares that no more lanes follow. */
  synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** Waits for the next result; null after the last. */
  synchronized @Nullable E take() throws InterruptedIOException {
    while (!cancelled && (lanes.isEmpty() ? !ended : lanes.getFirst().results.isEmpty())) {
      await();
    }
    if (cancelled || lanes.isEmpty()) {
      return null;
    }
    Lane first = lanes.getFirst();
    Weighed<E> next = first.results.remove();
    first.waiting -= next.weight;
    load -= next.weight;
    if (first.complete && first.results.isEmpty()) {
      lanes.remove();
    }
    notifyAll();
    return next.result;
  }

  /** Makes every worker stop at its next step. */
  synchronized void cancel() {
    cancelled = true;
    notifyAll();
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private void await() throws InterruptedIOException {
    try {
      wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
