package io.github.kifukit;

import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads the parts of a large input on other threads, and hands over in order what some work made of
 * their games. An input of one part is read on the caller's thread.
 */
final class ParallelGames<T> implements Iterator<T> {
  /** A part has about this many bytes: a few milliseconds of work. */
  private static final int PART = 1 << 17;

  /** The records of a part take up to 5 MiB, and get a quarter of the heap. */
  private static final long PARTS_THAT_FIT = Runtime.getRuntime().maxMemory() / (20 << 20);

  /** Twice as many parts as there are cores keep them busy while the oldest is handed over. */
  private static final long BYTES_AHEAD =
      PART * Math.min(2L * Runtime.getRuntime().availableProcessors(), PARTS_THAT_FIT + 1);

  private static final Executor THREADS =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(),
          task -> {
            Thread thread = new Thread(task, "kifukit-part");
            thread.setDaemon(true);
            return thread;
          });

  private record Part<T>(int size, CompletableFuture<List<T>> results) {}

  private final Games games;
  private final Function<? super ReadResult, ? extends T> work;
  private final Deque<Part<T>> parts = new ArrayDeque<>(0);
  private Iterator<T> current = Collections.emptyIterator();
  private long bytesAhead;

  /** What went wrong while reading ahead. It is thrown once the games before it have come. */
  private @Nullable UncheckedIOException failure;

  ParallelGames(Games games, Function<? super ReadResult, ? extends T> work) {
    this.games = games;
    this.work = work;
  }

  @Override
  public boolean hasNext() {
    return current.hasNext() || !parts.isEmpty() || games.hasNext();
  }

  @Override
  public T next() {
    while (!current.hasNext()) {
      while (failure == null && games.hasNext() && bytesAhead < BYTES_AHEAD) {
        startPart();
      }
      if (parts.isEmpty()) {
        throw failure != null ? failure : new NoSuchElementException();
      }
      Part<T> part = parts.remove();
      bytesAhead -= part.size;
      current = await(part.results).iterator();
    }
    return current.next();
  }

  private void startPart() {
    List<Games.Unread> unread = new ArrayList<>();
    int size = 0;
    try {
      while (size < PART && games.hasNext()) {
        unread.add(games.cut());
        size += unread.get(unread.size() - 1).size() + 1;
      }
    } catch (UncheckedIOException e) {
      failure = e;
    }
    Executor executor = parts.isEmpty() && !games.hasNext() ? Runnable::run : THREADS;
    bytesAhead += size;
    parts.add(new Part<>(size, CompletableFuture.supplyAsync(() -> workOn(unread), executor)));
  }

  private List<T> workOn(List<Games.Unread> unread) {
    List<T> results = new ArrayList<>(unread.size());
    for (Games.Unread game : unread) {
      results.add(work.apply(game.read().get()));
    }
    return results;
  }

  /** Throws what the other thread threw, as if it had happened here. */
  private static <V> V await(CompletableFuture<V> future) {
    try {
      return future.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
    }
  }
}
