package io.github.kifukit.internal.work;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A queue of tasks that run on all cores, whose results one caller takes in the queue's order. A
 * task puts further tasks right behind itself, so files and the parts of a file share one queue.
 * What is held for the caller is bounded, so a slow caller only slows the tasks down.
 */
public final class OrderedWork<E> implements AutoCloseable {
  /** In bytes of input, whose records take up to forty times as much memory. */
  private static final long BUDGET = Runtime.getRuntime().maxMemory() / 128;

  /** What any task counts for, however short its text. It bounds their number. */
  private static final long LEAST_WEIGHT = BUDGET / 256;

  /** How long the caller lets results gather. Waking it for each costs a tenth of a short task. */
  private static final long GATHERING_MILLIS = 3;

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /**
   * After this long, more workers than cores are hired, so that no core idles while a file comes
   * from the disk. Before, they would take from Java's compiler the time that it still needs.
   */
  private static final long WARM_UP_NANOS = TimeUnit.SECONDS.toNanos(4);

  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "kifukit-worker");
            thread.setDaemon(true);
            return thread;
          });

  private record Weighed<E>(E result, long weight) {}

  private final Runnable cleanUp;
  private final long born = System.nanoTime();
  private @Nullable Turn first;

  /** No task before this one is still to be run, or can fork another. */
  private @Nullable Turn unfinished;

  private long load;
  private int workers;
  private boolean isGathering;
  private boolean isStarved;
  private boolean closed;

  /** Runs {@code cleanUp} once the queue is closed and its last task has stopped. */
  public OrderedWork(Runnable cleanUp) {
    this.cleanUp = cleanUp;
  }

  /** A task's place in the queue. */
  public final class Turn {
    private final Deque<Weighed<E>> results = new ArrayDeque<>(4);
    private final Consumer<Turn> task;
    private @Nullable Turn next;
    private @Nullable Throwable crash;
    private boolean started;
    private boolean done;

    /** What the task has read, and what its results that wait have added to that. */
    private long held;

    private long waiting;

    private Turn(Consumer<Turn> task, @Nullable Turn next) {
      this.task = task;
      this.next = next;
    }

    /** Puts a task right behind this one, and so before those that it has forked already. */
    public void fork(Consumer<Turn> later) {
      synchronized (OrderedWork.this) {
        next = new Turn(later, next);
        hire();
      }
    }

    /** Counts bytes of input until all of this task's results are taken. */
    public void hold(long bytes) {
      synchronized (OrderedWork.this) {
        held += bytes;
        load += bytes;
      }
    }

    /** Adds a result that holds so many bytes of output. */
    public void add(E result, int bytes) {
      // Unlike input, output takes no more memory than its length.
      long weight = bytes / 4;
      synchronized (OrderedWork.this) {
        results.add(new Weighed<>(result, weight));
        waiting += weight;
        load += weight;
        // A caller that has waited in vain gets the result now, since the next may take minutes.
        if (isStarved && this == first) {
          isStarved = false;
          OrderedWork.this.notifyAll();
        }
      }
    }

    /**
     * Waits until the task may take more memory.
     *
     * @throws CancellationException if the queue is closed
     */
    public void awaitRoom() {
      synchronized (OrderedWork.this) {
        if (!hasRoom(this)) {
          OrderedWork.this.notifyAll();
        }
        while (!closed && !hasRoom(this)) {
          await(0);
        }
        if (closed) {
          throw new CancellationException();
        }
      }
    }
  }

  /** Starts the first task. */
  public synchronized void start(Consumer<Turn> task) {
    first = new Turn(task, null);
    unfinished = first;
    hire();
  }

  /** The tasks at the front do not wait for later ones, which cannot be taken before them. */
  private boolean hasRoom(Turn turn) {
    if (load <= BUDGET) {
      return true;
    }
    long ahead = turn.waiting + (turn == first ? 0 : turn.held);
    Turn other = first;
    for (int place = 0; other != null && other != turn && place < 2 * CORES; place++) {
      ahead += other.held + other.waiting;
      other = other.next;
    }
    return other == turn && ahead <= BUDGET;
  }

  /** Returns the earliest task that has not started, if there is room for it. */
  private @Nullable Turn startable() {
    while (unfinished != null && unfinished.done) {
      unfinished = unfinished.next;
    }
    Turn turn = unfinished;
    while (turn != null && turn.started) {
      turn = turn.next;
    }
    return closed || turn == null || !hasRoom(turn) ? null : turn;
  }

  /**
   * A new worker gets no task before it is awake. Else a busy one would find none and leave, and
   * the two would take turns on one core.
   */
  private void hire() {
    int most = System.nanoTime() - born < WARM_UP_NANOS ? CORES : 2 * CORES;
    if (workers < most && startable() != null) {
      workers++;
      THREADS.execute(this::work);
    }
  }

  private void work() {
    for (Turn turn = claim(); turn != null; turn = finish(turn)) {
      try {
        turn.task.accept(turn);
      } catch (RuntimeException | Error e) {
        turn.crash = e;
      }
    }
  }

  /** Returns a worker's next task. A worker without one leaves, so none idles in a queue. */
  private synchronized @Nullable Turn claim() {
    Turn turn = startable();
    if (turn != null) {
      turn.started = true;
      turn.hold(LEAST_WEIGHT);
    } else if (--workers == 0 && closed) {
      cleanUp.run();
    }
    return turn;
  }

  private synchronized @Nullable Turn finish(Turn turn) {
    turn.done = true;
    Turn next = claim();
    if (isGathering ? next == null : turn == first) {
      notifyAll();
    }
    return next;
  }

  /** Waits for the next result; null after the last. What a task threw is thrown in its turn. */
  public synchronized @Nullable E take() {
    boolean hasGathered = false;
    for (Turn turn; !closed && (turn = first) != null; ) {
      Weighed<E> next = turn.results.poll();
      if (next != null) {
        turn.waiting -= next.weight;
        release(next.weight);
        return next.result;
      } else if (!turn.done) {
        isGathering = !hasGathered;
        isStarved = hasGathered;
        await(hasGathered ? 0 : GATHERING_MILLIS);
        hasGathered = true;
      } else {
        first = turn.next;
        release(turn.held);
        // Waking a worker for each task that a slow caller takes would cost more than the task.
        if (load <= BUDGET / 2 || (first != null && !first.done)) {
          hire();
        }
        if (turn.crash instanceof Error error) {
          throw error;
        } else if (turn.crash instanceof RuntimeException exception) {
          throw exception;
        }
      }
    }
    return null;
  }

  private void release(long weight) {
    if (load > BUDGET) {
      notifyAll();
    }
    load -= weight;
  }

  /** Makes every task stop at its next step. */
  @Override
  public synchronized void close() {
    if (!closed && workers == 0) {
      cleanUp.run();
    }
    closed = true;
    notifyAll();
  }

  /** Waits to be woken, or at most so long unless that is 0. */
  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private void await(long millis) {
    try {
      wait(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UncheckedIOException(new InterruptedIOException("interrupted"));
    }
  }
}
