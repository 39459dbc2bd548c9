package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.Format;
import io.github.kifukit.Games;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch.Listener;
import io.github.kifukit.batch.Selector.Verdict;
import io.github.kifukit.internal.files.Unpacked;
import io.github.kifukit.internal.work.OrderedWork;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One pass over a batch: workers read a part of an input each, and send the caller events. */
final class Run implements AutoCloseable {
  /** What is to happen on the caller's thread, in input order. */
  interface Event {
    void happen() throws IOException;
  }

  /** What a worker does with each game of one input. */
  interface Work extends BiConsumer<ReadResult, Sender> {}

  private final Unpacking inputs;
  private final Batch batch;
  private final Function<Input, Work> works;
  private final Listener<?> listener;
  private final Set<InputStream> open = ConcurrentHashMap.newKeySet();
  private final OrderedWork<Event> queue = new OrderedWork<>(this::closeInputs);

  Run(Batch batch, Function<Input, Work> works, Listener<?> listener) {
    this.inputs = batch.inputs().unpacking();
    this.batch = batch;
    this.works = works;
    this.listener = listener;
    queue.start(this::readNextInput);
  }

  static void toEnd(Batch batch, Function<Input, Work> works, Listener<?> listener)
      throws IOException {
    try (Run run = new Run(batch, works, listener)) {
      while (run.advance()) {}
    }
  }

  /** Lets the next event happen, and returns false once all have. */
  boolean advance() throws IOException {
    Event event;
    try {
      event = queue.take();
    } catch (RuntimeException | Error e) {
      throw explain(e);
    }
    if (event != null) {
      event.happen();
    } else {
      listener.passedOver(inputs.passedOver().counts());
    }
    return event != null;
  }

  private void readNextInput(OrderedWork<Event>.Turn turn) {
    if (inputs.hasNext()) {
      Reading reading = new Reading(inputs.next(), inputs.isWaitingForInput());
      if (!reading.holdsUpItsArchive) {
        turn.fork(this::readNextInput);
      }
      reading.readPart(turn);
    }
  }

  /** One input, from which one worker after another cuts a part. */
  private final class Reading {
    private final Input input;
    private final boolean holdsUpItsArchive;
    private final Work work;
    private InputStream bytes = InputStream.nullInputStream();
    private @Nullable Games games;
    private int count;
    private final @Nullable Problems problems =
        batch.problems == null ? null : new Problems(batch.problems);

    /** A cut is held back until the games before it are read. */
    private volatile Unpacked.@Nullable CutShort cut;

    Reading(Input input, boolean holdsUpItsArchive) {
      this.input = input;
      this.holdsUpItsArchive = holdsUpItsArchive;
      this.work = works.apply(input);
    }

    void readPart(OrderedWork<Event>.Turn turn) {
      boolean ends = true;
      try {
        if (games == null) {
          bytes = input.open();
          open.add(bytes);
          games = batch.reader.games(untilCut(), input.name());
        }
        Games.Part part = games.nextPart();
        count += part.count();
        turn.hold(part.size());
        turn.awaitRoom();
        boolean goesOn = !part.isLast() && (batch.only == 0 || count < batch.only);
        // A problem's number depends on the books before it, so those are read in turn.
        if (problems != null) {
          part.forEach(game -> offer(game, turn));
        }
        if (goesOn) {
          ends = false;
          turn.fork(this::readPart);
        }
        if (problems == null) {
          part.forEach(game -> offer(game, turn));
        }
        if (ends) {
          checkEnd();
        }
      } catch (IOException | RuntimeException | Error e) {
        fail(e, turn);
      }
      if (ends) {
        open.remove(bytes);
        closeRead(bytes);
        turn.add(() -> listener.finished(input), 0);
        if (holdsUpItsArchive) {
          turn.fork(Run.this::readNextInput);
        }
      }
    }

    private void fail(Throwable cause, OrderedWork<Event>.Turn turn) {
      turn.add(() -> listener.failed(input, explain(cause)), 0);
      // This also ends the task if the cause was that the run has ended.
      turn.awaitRoom();
    }

    private void checkEnd() throws IOException {
      if (cut != null) {
        throw cut;
      } else if (problems != null) {
        problems.checkEnd();
      } else if (count < batch.only) {
        throw new IOException("there is no game " + batch.only + "; it has " + count);
      } else if (batch.only > 0 && input.isPacked()) {
        // The checksum that covers the wanted game stands at the end.
        bytes.transferTo(OutputStream.nullOutputStream());
      }
    }

    private void offer(ReadResult game, OrderedWork<Event>.Turn turn) {
      boolean isWhole = !game.isLast() || cut == null || showsThatItIsWhole(game);
      if (!isWhole || (batch.only > 0 && batch.only != game.number())) {
        return;
      } else if (problems == null) {
        select(game, turn);
      } else {
        problems.split(
            game, each -> select(each, turn), () -> turn.add(() -> listener.leftOut(input), 0));
      }
    }

    private void select(ReadResult game, OrderedWork<Event>.Turn turn) {
      try {
        Verdict verdict = game.isOk() ? batch.selector.examine(game) : Verdict.TAKE;
        if (verdict == Verdict.LEAVE) {
          turn.add(() -> listener.leftOut(input), 0);
        } else {
          work.accept(game, new Sender(input, verdict, turn));
        }
      } catch (RuntimeException | Error e) {
        fail(e, turn);
      }
    }

    private InputStream untilCut() {
      return new FilterInputStream(bytes) {
        @Override
        public int read(byte[] into, int start, int length) throws IOException {
          try {
            return in.read(into, start, length);
          } catch (Unpacked.CutShort e) {
            cut = e;
            return -1;
          }
        }
      };
    }
  }

  /** Sends the events of one game. They happen only if the selector's last word takes it. */
  final class Sender {
    private final Input input;
    private final OrderedWork<Event>.Turn turn;
    private Verdict verdict;
    private boolean isAsked;

    private Sender(Input input, Verdict verdict, OrderedWork<Event>.Turn turn) {
      this.input = input;
      this.verdict = verdict;
      this.turn = turn;
    }

    /** Sends an event that holds so many bytes of output, and waits if that is too much. */
    void send(int bytes, Event event) {
      turn.add(() -> happenIfTaken(event), bytes);
      turn.awaitRoom();
    }

    private void happenIfTaken(Event event) throws IOException {
      verdict = Verdict.of(verdict.takes());
      if (verdict == Verdict.TAKE) {
        event.happen();
      } else if (!isAsked) {
        listener.leftOut(input);
      }
      isAsked = true;
    }
  }

  /** Only SGF closes a game. In the other formats, half a game looks like a short one. */
  private static boolean showsThatItIsWhole(ReadResult lastBeforeCut) {
    return lastBeforeCut.format() == Format.SGF && lastBeforeCut.diagnostics().isEmpty();
  }

  static IOException explain(Throwable failure) {
    if (failure instanceof IOException known) {
      return known;
    } else if (failure instanceof UncheckedIOException unchecked) {
      return requireNonNull(unchecked.getCause());
    } else if (failure instanceof OutOfMemoryError) {
      return new IOException("out of memory; give Java more with -Xmx", failure);
    }
    return new IOException("internal error: " + failure, failure);
  }

  private static void closeRead(InputStream bytes) {
    try {
      bytes.close();
    } catch (IOException ignored) {
      // It was only read, and any damage has been reported.
    }
  }

  private void closeInputs() {
    open.forEach(Run::closeRead);
    inputs.close();
  }

  @Override
  public void close() {
    queue.close();
  }
}
