package io.github.kifukit;

import io.github.kifukit.internal.read.Reading;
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

/**
 * Reads the parts of a large input on other threads, and hands over in order what some work made of
 * their games. The rest of the input, which is all of a small one, is read on the caller's thread.
 */
final class ParallelGames<T> implements Iterator<T> {
  /** The records of a part take up to 5 MiB, and get a quarter of the heap. */
  private static final long PARTS_THAT_FIT = Runtime.getRuntime().maxMemory() / (20 << 20);

  /** One part more than there are cores keeps them busy while the oldest is handed over. */
  private static final long PARTS_AHEAD =
      Math.min(Runtime.getRuntime().availableProcessors() + 1, PARTS_THAT_FIT + 1);

  private static final Executor THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "kifukit-part");
            thread.setDaemon(true);
            return thread;
          });

  /** With {@code endsInput}, a limit has stopped the reading, as it would on one thread. */
  private record Part<T>(List<T> results, boolean endsInput) {}

  private final Reading rest;
  private final Format format;
  private final Function<? super ReadResult, ? extends T> work;
  private final Deque<CompletableFuture<Part<T>>> parts = new ArrayDeque<>(0);

  /** How many games come before the rest; known once all parts so far have been read. */
  private CompletableFuture<Integer> gamesBefore;

  private Iterator<T> current = Collections.emptyIterator();
  private int gamesOfRest;
  private boolean mayCut = true;
  private boolean ended;

  ParallelGames(
      Reading rest, Format format, int count, Function<? super ReadResult, ? extends T> work) {
    this.rest = rest;
    this.format = format;
    this.work = work;
    gamesBefore = CompletableFuture.completedFuture(count);
  }

  @Override
  public boolean hasNext() {
    return current.hasNext() || (!ended && rest.hasNext());
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (!current.hasNext()) {
      startParts();
      if (parts.isEmpty()) {
        Reading.Outcome outcome = rest.next();
        int number = gamesBefore.join() + ++gamesOfRest;
        return work.apply(new ReadResult(number, format, outcome, !rest.hasNext()));
      }
      Part<T> part = await(parts.remove());
      current = part.results.iterator();
      ended = part.endsInput;
    }
    return current.next();
  }

  private void startParts() {
    while (mayCut && parts.size() < PARTS_AHEAD) {
      rest.cutOffPart().ifPresentOrElse(this::start, () -> mayCut = false);
    }
  }

  /** A game's number depends on all parts before it, so the work waits for their count. */
  private void start(Reading part) {
    CompletableFuture<Integer> before = gamesBefore;
    CompletableFuture<List<Reading.Outcome>> games =
        CompletableFuture.supplyAsync(() -> readAll(part), THREADS);
    gamesBefore = before.thenCombine(games, (count, own) -> count + own.size());
    parts.add(
        games.thenCombineAsync(
            before, (own, count) -> workOn(own, count, part.wasStopped()), THREADS));
  }

  private static List<Reading.Outcome> readAll(Reading part) {
    List<Reading.Outcome> games = new ArrayList<>();
    while (part.hasNext()) {
      games.add(part.next());
    }
    return games;
  }

  private Part<T> workOn(List<Reading.Outcome> games, int gamesBefore, boolean endsInput) {
    List<T> results = new ArrayList<>(games.size());
    for (Reading.Outcome game : games) {
      boolean isLast = endsInput && results.size() == games.size() - 1;
      results.add(
          work.apply(new ReadResult(gamesBefore + results.size() + 1, format, game, isLast)));
    }
    return new Part<>(results, endsInput);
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
