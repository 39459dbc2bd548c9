package io.github.kifukit;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.decode.GameBytes;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.internal.read.GamePipeline;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The games of one input, read one by one as they are asked for. A bad game is a result with
 * errors, and the rest still come. It can be gone through once, by one thread, and throws {@link
 * UncheckedIOException} if the input fails.
 */
public final class Games implements Iterable<ReadResult>, Closeable {
  private final InputBytes bytes;
  private final Splitter splitter;
  private final GamePipeline pipeline;
  private final Format format;
  private final Closeable input;

  /** Whether the input has turned out to be no collection of records at all. */
  private boolean isRefused;

  Games(InputBytes bytes, GamePipeline pipeline, Format format, Closeable input) {
    this.bytes = bytes;
    this.splitter = pipeline.reader().splitter();
    this.pipeline = pipeline;
    this.format = format;
    this.input = input;
  }

  @Override
  public Iterator<ReadResult> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return Games.this.hasNext();
      }

      @Override
      public ReadResult next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return cut().read().get();
      }
    };
  }

  /** A game that has been cut out of the input, and that any thread may read. */
  record Unread(int size, Supplier<ReadResult> read) {}

  boolean hasNext() {
    return bytes.hasNext() && !isRefused;
  }

  Unread cut() {
    GameBytes game = bytes.next(splitter);
    int size = game.bytes().remaining();
    if (game.number() > 1 || game.isLast()) {
      return new Unread(
          size, () -> new ReadResult(game.number(), format, pipeline.read(game), game.isLast()));
    }
    // A picture or a web page falls into many pieces, and one message says enough of them.
    GamePipeline.Outcome first = pipeline.read(game);
    isRefused =
        first.isNoRecord() && !pipeline.evidence().confirms(Detection.preview(bytes, format));
    ReadResult result = new ReadResult(1, format, first, isRefused);
    return new Unread(size, () -> result);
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
    return new ParallelGames<>(this, work);
  }

  /** Returns the only game. */
  GameRecord single() {
    GameRecord record = cut().read().get().record();
    if (hasNext()) {
      String message = "a second game starts here; read them all with Kifu.reader().games(...)";
      throw new ReadException(
          List.of(pipeline.refuse(bytes.next(splitter), Kind.SEVERAL_GAMES, message)));
    }
    return record;
  }

  /** Closes the input, if the reader opened it or took it over. */
  @Override
  public void close() throws IOException {
    input.close();
  }
}
