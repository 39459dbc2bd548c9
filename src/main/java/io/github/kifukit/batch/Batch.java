package io.github.kifukit.batch;

import io.github.kifukit.Kifu;
import io.github.kifukit.KifuReader;
import io.github.kifukit.ReadResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of many inputs on all cores, and hands them over in input order.
 *
 * <pre>{@code
 * try (Stream<BatchResult> games = Batch.stream(Path.of("games.tar.xz"))) {
 *   games.filter(BatchResult::isOk).map(BatchResult::record).forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p>One bad input never stops the rest. The workers keep only a little ahead of the caller, so a
 * collection of any size fits in memory. A batch is immutable: each option returns a new one.
 */
public final class Batch {
  /** Takes the results, always on the thread that called {@link #run}. */
  public interface Listener<T> {
    /** Takes what the work made of one game. */
    void game(Input input, T result) throws IOException;

    /** Learns that an input could not be read, or not to its end. */
    void failed(Input input, IOException cause) throws IOException;

    /** Learns that the selector left a game out. */
    default void leftOut(Input input) {}

    /** Learns that all of an input has been handed over. */
    default void finished(Input input) throws IOException {}

    /**
     * Learns at the end how many files in the folders and archives were not read. A key is an
     * extension such as {@code .txt}, or a word such as {@code hidden}.
     */
    default void passedOver(SortedMap<String, Integer> files) {}
  }

  private final Inputs inputs;
  final KifuReader reader;
  final Selector selector;

  /** The number of the one game that is taken from each input, or 0 for all. */
  final int only;

  final Problems.@Nullable Range problems;

  private Batch(
      Inputs inputs,
      KifuReader reader,
      Selector selector,
      int only,
      Problems.@Nullable Range problems) {
    this.inputs = inputs;
    this.reader = reader;
    this.selector = selector;
    this.only = only;
    this.problems = problems;
  }

  /** Returns a batch of all games of the inputs, read with the default options. */
  public static Batch of(Inputs inputs) {
    return new Batch(inputs, Kifu.reader(), Selector.ALL, 0, null);
  }

  /** Returns the games in any files, folders and archives. Close the stream. */
  public static Stream<BatchResult> stream(Path first, Path... more) {
    return of(Inputs.in(Stream.concat(Stream.of(first), Stream.of(more)).toArray(Path[]::new)))
        .stream();
  }

  /** Reads with other options. */
  public Batch withReader(KifuReader reader) {
    return new Batch(inputs, reader, selector, only, problems);
  }

  /** Keeps only the games that a selector takes, after any earlier one. Bad games still come. */
  public Batch selecting(Selector next) {
    return new Batch(inputs, reader, selector.and(next), only, problems);
  }

  /**
   * Takes only one game of each input, counted from 1. An input that has fewer fails.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Batch onlyGame(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("games count from 1");
    }
    return new Batch(inputs, reader, selector, number, null);
  }

  /**
   * Takes problems in the place of games, each as a {@linkplain
   * io.github.kifukit.problem.Problem#toRecord record of its own}. They count from 1 through all
   * games of an input, and a game that is no book, or cannot be read, counts as one. An input that
   * ends before the first fails. This and {@link #onlyGame} replace each other.
   *
   * @throws IllegalArgumentException unless {@code 1 <= first <= last}
   */
  public Batch problems(int first, int last) {
    if (first < 1 || last < first) {
      throw new IllegalArgumentException("problems count from 1, and a range goes upwards");
    }
    return new Batch(inputs, reader, selector, 0, new Problems.Range(first, last));
  }

  boolean takesOneGame() {
    return only > 0 || (problems != null && problems.first() == problems.last());
  }

  /** Returns the inputs. */
  public Inputs inputs() {
    return inputs;
  }

  /** Returns the games. Close the stream: that stops the workers, and closes the archives. */
  public Stream<BatchResult> stream() {
    Results results = new Results(this);
    return StreamSupport.stream(results, false).onClose(results.run::close);
  }

  /**
   * Applies {@code work} to every game, good or bad, on other threads.
   *
   * @throws IOException if the listener throws it, which ends the run
   */
  public <T> void run(BiFunction<Input, ReadResult, T> work, Listener<T> listener)
      throws IOException {
    Run.toEnd(this, handingOver(work, listener), listener);
  }

  private static <T> Function<Input, Run.Work> handingOver(
      BiFunction<Input, ReadResult, T> work, Listener<T> listener) {
    return input ->
        (game, sender) -> {
          T result = work.apply(input, game);
          sender.send(0, () -> listener.game(input, result));
        };
  }

  /** Pulls a run along, one result at a time. */
  private static final class Results extends Spliterators.AbstractSpliterator<BatchResult>
      implements Listener<ReadResult> {
    private final Run run;
    private @Nullable BatchResult next;

    Results(Batch batch) {
      super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
      run = new Run(batch, handingOver((input, game) -> game, this), this);
    }

    @Override
    public boolean tryAdvance(Consumer<? super BatchResult> action) {
      next = null;
      try {
        while (next == null) {
          if (!run.advance()) {
            return false;
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      action.accept(next);
      return true;
    }

    @Override
    public void game(Input input, ReadResult game) {
      next = new BatchResult(input, game, null);
    }

    @Override
    public void failed(Input input, IOException cause) {
      next = new BatchResult(input, null, cause);
    }
  }
}
