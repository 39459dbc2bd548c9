package io.github.kifukit.batch;

import io.github.kifukit.Games;
import io.github.kifukit.KifuReader;
import io.github.kifukit.ReadResult;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads many inputs on all cores, and hands over what becomes of each game in input order. One bad
 * input never stops the rest, and only a few results wait in memory at a time.
 */
public final class Batch {
  /** Takes the results, always on the thread that called {@link #run}. */
  public interface Listener<T> {
    /** Takes what the work made of one game. */
    void game(Input input, T result) throws IOException;

    /** Learns that an input could not be read, or not to its end. */
    void failed(Input input, IOException cause) throws IOException;

    /** Learns that all of an input has been handed over. */
    default void finished(Input input) throws IOException {}
  }

  /** Inputs under way for each thread, and results that may wait for each input. */
  private static final int AHEAD = 16;

  private interface Event<T> {
    /** Returns whether more follows for the same input. */
    boolean tell(Listener<T> listener) throws IOException;
  }

  private Batch() {}

  /**
   * Applies {@code work} to every game, good or bad, on other threads.
   *
   * @throws IOException only if the listener throws it, which ends the run
   */
  public static <T> void run(
      List<Input> inputs,
      KifuReader reader,
      BiFunction<Input, ReadResult, T> work,
      Listener<T> listener)
      throws IOException {
    int threads = Math.max(1, Math.min(inputs.size(), Runtime.getRuntime().availableProcessors()));
    ExecutorService pool = Executors.newFixedThreadPool(threads, Batch::daemon);
    Deque<BlockingQueue<Event<T>>> underWay = new ArrayDeque<>();
    try {
      for (Iterator<Input> waiting = inputs.iterator();
          waiting.hasNext() || !underWay.isEmpty(); ) {
        while (waiting.hasNext() && underWay.size() < AHEAD * threads) {
          Input input = waiting.next();
          BlockingQueue<Event<T>> events = new ArrayBlockingQueue<>(AHEAD);
          underWay.add(events);
          pool.execute(() -> produce(input, reader, work, events));
        }
        BlockingQueue<Event<T>> oldest = underWay.remove();
        boolean more = true;
        while (more) {
          more = oldest.take().tell(listener);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      pool.shutdownNow();
    }
  }

  private static <T> void produce(
      Input input,
      KifuReader reader,
      BiFunction<Input, ReadResult, T> work,
      BlockingQueue<Event<T>> events) {
    try {
      events.put(readGames(input, reader, work, events));
    } catch (InterruptedException runHasEnded) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns the input's last event. */
  private static <T> Event<T> readGames(
      Input input,
      KifuReader reader,
      BiFunction<Input, ReadResult, T> work,
      BlockingQueue<Event<T>> events)
      throws InterruptedException {
    try (Games games = input.games(reader)) {
      for (ReadResult game : games) {
        T result = work.apply(input, game);
        events.put(
            listener -> {
              listener.game(input, result);
              return true;
            });
      }
      return end(input, null);
    } catch (IOException e) {
      return end(input, e);
    } catch (UncheckedIOException e) {
      return end(input, e.getCause());
    } catch (OutOfMemoryError e) {
      return end(input, new IOException("out of memory; give Java more with -Xmx", e));
    } catch (RuntimeException | Error e) {
      return end(input, new IOException("internal error: " + e, e));
    }
  }

  private static <T> Event<T> end(Input input, @Nullable IOException failure) {
    return listener -> {
      if (failure != null) {
        listener.failed(input, failure);
      }
      listener.finished(input);
      return false;
    };
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "kifukit-batch");
    thread.setDaemon(true);
    return thread;
  }
}
