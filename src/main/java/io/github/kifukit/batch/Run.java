package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.Format;
import io.github.kifukit.Games;
import io.github.kifukit.KifuReader;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch.Listener;
import io.github.kifukit.batch.Selector.Verdict;
import io.github.kifukit.internal.files.Unpacked;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a batch: workers read an input each, and the caller takes their events in order.
 */
final class Run<T> implements AutoCloseable {
  private interface Event<T> {
    void tell(Listener<T> listener) throws IOException;
  }

  private final Unpacking inputs;
  private final KifuReader reader;
  private final Selector selector;
  private final int only;
  private final BiFunction<Input, ReadResult, T> work;
  private final Backlog<Event<T>> backlog = new Backlog<>();

  /** What killed a worker. Without it, the run would seem to have ended well. */
  private volatile @Nullable Throwable crash;

  private Run(
      Unpacking inputs,
      KifuReader reader,
      Selector selector,
      int only,
      BiFunction<Input, ReadResult, T> work) {
    this.inputs = inputs;
    this.reader = reader;
    this.selector = selector;
    this.only = only;
    this.work = work;
  }

  static <T> Run<T> start(
      Inputs inputs,
      KifuReader reader,
      Selector selector,
      int only,
      BiFunction<Input, ReadResult, T> work) {
    Run<T> run = new Run<>(inputs.unpacking(), reader, selector, only, work);
    int cores = Runtime.getRuntime().availableProcessors();
    for (int i = Math.max(1, Math.min(cores, inputs.count().orElse(cores))); i > 0; i--) {
      Thread worker = new Thread(run::workUntilDone, "kifukit-batch");
      worker.setDaemon(true);
      worker.start();
    }
    return run;
  }

  /** Tells the listener what happened next, and returns false once all has been told. */
  boolean advance(Listener<T> listener) throws IOException {
    Event<T> event = backlog.take();
    if (event != null) {
      event.tell(listener);
    } else if (crash != null) {
      throw explain(crash);
    } else {
      listener.passedOver(inputs.passedOver().counts());
    }
    return event != null;
  }

  private void workUntilDone() {
    try {
      while (readNextInput()) {}
    } catch (InterruptedIOException runHasEnded) {
      // Nobody waits for more.
    } catch (RuntimeException | Error e) {
      crash = e;
      backlog.cancel();
    } finally {
      synchronized (inputs) {
        inputs.close();
      }
    }
  }

  private boolean readNextInput() throws InterruptedIOException {
    Input input;
    Backlog<Event<T>>.Lane lane;
    synchronized (inputs) {
      if (!inputs.hasNext()) {
        backlog.end();
        return false;
      }
      input = inputs.next();
      lane = backlog.newLane();
      if (inputs.isWaitingForInput()) {
        read(input, lane);
        return true;
      }
    }
    read(input, lane);
    return true;
  }

  private void read(Input input, Backlog<Event<T>>.Lane lane) {
    try {
      readGames(input, lane);
      lane.addLast(listener -> listener.finished(input));
    } catch (IOException | RuntimeException | Error e) {
      lane.addLast(
          listener -> {
            listener.failed(input, explain(e));
            listener.finished(input);
          });
    }
  }

  private void readGames(Input input, Backlog<Event<T>>.Lane lane) throws IOException {
    try (Metered bytes = new Metered(input.open(), lane);
        Games games = reader.games(bytes, input.name())) {
      int count = 0;
      Iterator<Event<T>> events =
          games.mapInParallel(
              game -> isWanted(game, bytes) ? eventFor(input, game) : listener -> {});
      for (; events.hasNext() && (only == 0 || count < only); count++) {
        lane.add(events.next());
      }
      if (bytes.cut != null) {
        throw bytes.cut;
      }
      if (count < only) {
        throw new IOException("there is no game " + only + "; it has " + count);
      }
    }
  }

  private boolean isWanted(ReadResult game, Metered bytes) {
    boolean isWhole = !game.isLast() || bytes.cut == null || showsThatItIsWhole(game);
    return isWhole && (only == 0 || only == game.number());
  }

  /** Only SGF closes a game. In the other formats, half a game looks like a short one. */
  private static boolean showsThatItIsWhole(ReadResult lastBeforeCut) {
    return lastBeforeCut.format() == Format.SGF && lastBeforeCut.diagnostics().isEmpty();
  }

  private Event<T> eventFor(Input input, ReadResult game) {
    Verdict verdict = game.isOk() ? selector.examine(game) : Verdict.TAKE;
    if (verdict == Verdict.LEAVE) {
      return listener -> listener.leftOut(input);
    }
    T result = work.apply(input, game);
    return listener -> {
      if (verdict.takes()) {
        listener.game(input, result);
      } else {
        listener.leftOut(input);
      }
    };
  }

  private static IOException explain(Throwable failure) {
    if (failure instanceof IOException known) {
      return known;
    } else if (failure instanceof UncheckedIOException unchecked) {
      return requireNonNull(unchecked.getCause());
    } else if (failure instanceof OutOfMemoryError) {
      return new IOException("out of memory; give Java more with -Xmx", failure);
    }
    return new IOException("internal error: " + failure, failure);
  }

  @Override
  public void close() {
    backlog.cancel();
  }

  /** Charges what is read to a lane, and holds a cut back until the games before it are read. */
  private static final class Metered extends FilterInputStream {
    private final Backlog<?>.Lane lane;
    private Unpacked.@Nullable CutShort cut;

    Metered(InputStream in, Backlog<?>.Lane lane) {
      super(in);
      this.lane = lane;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      try {
        int count = in.read(bytes, start, length);
        if (count > 0) {
          lane.charge(count);
        }
        return count;
      } catch (Unpacked.CutShort e) {
        cut = e;
        return -1;
      }
    }
  }
}
