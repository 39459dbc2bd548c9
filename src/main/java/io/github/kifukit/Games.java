package io.github.kifukit;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.decode.GameBytes;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.internal.read.GamePipeline;
import io.github.kifukit.internal.work.OrderedWork;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The games of one input, read one by one as they are asked for. A bad game is a result with
 * errors, and the rest still come. It can be gone through once, by one thread, and throws {@link
 * UncheckedIOException} if the input fails.
 */
public final class Games implements Iterable<ReadResult>, Closeable {
  /** A part has about this many bytes: a few milliseconds of work. */
  private static final int PART = 1 << 17;

  private final InputBytes bytes;
  private final Splitter splitter;
  private final GamePipeline pipeline;
  private final Format format;
  private final Closeable input;

  /** Whether the input has turned out to be no collection of records at all. */
  private boolean isRefused;

  private Runnable stopWorkers = () -> {};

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
  private record Unread(int size, Supplier<ReadResult> read) {}

  /** Games that have been cut out of their input, and that any one thread may read. */
  public static final class Part {
    private final List<Unread> games = new ArrayList<>();
    private long size;
    private boolean isLast = true;
    private @Nullable UncheckedIOException failure;

    private Part() {}

    /** Returns the number of games. */
    public int count() {
      return games.size();
    }

    /** Returns the number of bytes. */
    public long size() {
      return size;
    }

    /** Whether the input ends or fails after these games. */
    public boolean isLast() {
      return isLast;
    }

    /** Reads the games, and then throws if the input failed after them. */
    public void forEach(Consumer<? super ReadResult> action) {
      games.forEach(game -> action.accept(game.read().get()));
      if (failure != null) {
        throw failure;
      }
    }
  }

  /** Cuts out the next few games, for a program that spreads the reading over its own threads. */
  public Part nextPart() {
    Part part = new Part();
    try {
      while (part.size < PART && hasNext()) {
        Unread game = cut();
        part.games.add(game);
        part.size += game.size() + 1;
      }
      part.isLast = !hasNext();
    } catch (UncheckedIOException e) {
      part.failure = e;
    }
    return part;
  }

  private boolean hasNext() {
    return bytes.hasNext() && !isRefused;
  }

  private Unread cut() {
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
    Part first = nextPart();
    if (first.isLast && first.failure == null) {
      return first.games.stream().<T>map(game -> work.apply(game.read().get())).iterator();
    }
    OrderedWork<Supplier<T>> queue = new OrderedWork<>(() -> {});
    stopWorkers = queue::close;
    queue.start(turn -> map(first, work, turn));
    return Stream.generate(queue::take).takeWhile(Objects::nonNull).map(Supplier::get).iterator();
  }

  private <T> void map(
      Part part,
      Function<? super ReadResult, ? extends T> work,
      OrderedWork<Supplier<T>>.Turn turn) {
    turn.hold(part.size);
    if (!part.isLast) {
      turn.fork(next -> map(nextPart(), work, next));
    }
    part.forEach(
        game -> {
          T result = work.apply(game);
          turn.add(() -> result, 0);
        });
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
    stopWorkers.run();
    input.close();
  }
}
