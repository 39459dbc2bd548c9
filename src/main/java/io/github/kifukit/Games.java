package io.github.kifukit;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.read.Reading;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The games of one input, read one by one as they are asked for. A bad game is a result with
 * errors, and the rest still come. It can be gone through once, by one thread, and throws {@link
 * UncheckedIOException} if the input fails.
 */
public final class Games implements Iterable<ReadResult>, Closeable {
  private final Reading reading;
  private final Format format;
  private final Closeable input;
  private int count;

  Games(Reading reading, Format format, Closeable input) {
    this.reading = reading;
    this.format = format;
    this.input = input;
  }

  @Override
  public Iterator<ReadResult> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return reading.hasNext();
      }

      @Override
      public ReadResult next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        Reading.Outcome outcome = reading.next();
        return new ReadResult(++count, format, outcome, !reading.hasNext());
      }
    };
  }

  /** Returns the same results as a stream. Closing the stream does not close the input. */
  public Stream<ReadResult> stream() {
    return StreamSupport.stream(spliterator(), false);
  }

  /**
   * Returns what {@code work} makes of each game, in order. A large input is read on all cores, a
   * little ahead of the caller, so {@code work} must be thread-safe. Numbers, lines and messages
   * are those of {@link #iterator}, which must not be used afterwards.
   */
  public <T> Iterator<T> mapInParallel(Function<? super ReadResult, ? extends T> work) {
    return new ParallelGames<>(reading, format, count, work);
  }

  /** Returns the only game. */
  GameRecord single() {
    GameRecord record = iterator().next().record();
    if (reading.hasNext()) {
      throw new ReadException(
          List.of(
              reading.refuseNext(
                  "a second game starts here; read them all with Kifu.reader().games(...)")));
    }
    return record;
  }

  /** Closes the input, if the reader opened it or took it over. */
  @Override
  public void close() throws IOException {
    input.close();
  }
}
