package io.github.kifukit.batch;

import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.Format;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.Unpacked;
import io.github.kifukit.render.TemplateException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One run of a job: workers make each game's output, and the caller's thread delivers it. */
final class Delivery implements Batch.Listener<Outcome> {
  private static final String FAILED = "not all of its games could be converted";

  private final Job job;
  private final Batch batch;
  private final Destination destination;
  private final Batch.Listener<Outcome> listener;

  /** How many games each packed input has given, which a checksum may yet put in doubt. */
  private final NavigableMap<String, Integer> unverified = new TreeMap<>();

  Delivery(Job job, Batch batch, Destination destination, Batch.Listener<Outcome> listener) {
    this.job = job;
    this.batch = batch;
    this.destination = destination;
    this.listener = listener;
  }

  void run() throws IOException {
    destination.start(job, batch.inputs());
    Run.toEnd(batch, this::workOn, this);
    destination.finish();
  }

  private Run.Work workOn(Input input) {
    Job.Place shared = destination.placeOf(input);
    return (game, sender) -> {
      if (game.isOk()) {
        boolean isAlone = batch.takesOneGame() || game.isOnlyGame();
        Job.Place place =
            new Job.Place(input, isAlone, shared.isInFolder(), shared.file(), shared.isInPlace());
        make(game, place, sender);
      } else {
        Outcome bad =
            new Outcome(false, game.diagnostics(), game.format(), Set.of(), Optional.empty());
        sender.send(0, () -> game(input, bad));
      }
    };
  }

  /** The events keep no record unless they must, since a record is far larger than its output. */
  private void make(ReadResult game, Job.Place place, Run.Sender sender) {
    Pieces pieces = new Pieces(sender);
    try {
      Output output = job.apply(game, place);
      Output.Label label = output.label;
      int number = game.number();
      String name =
          destination.nameFor(
              place, number, label, requireNonNullElse(output.edited, game.record()));
      Map<String, Output.@Nullable Content> files = filesOf(output, name, place);
      if (files.isEmpty()) {
        sender.send(0, () -> leftOut(place.input()));
      }
      Runnable onceWritten = output.onceWritten;
      List<Diagnostic> diagnostics = game.diagnostics();
      Format format = requireNonNullElse(label.format(), game.format());
      for (Iterator<String> names = files.keySet().iterator(); names.hasNext(); ) {
        String next = names.next();
        boolean isLast = !names.hasNext();
        Output.Content content = files.get(next);
        ReadResult kept = content == null ? game : null;
        pieces.open(() -> destination.begin(place, number, next, label, kept));
        if (content != null) {
          content.writeTo(pieces);
        }
        pieces.send(
            () -> {
              Optional<Path> file;
              try {
                file = destination.end();
              } catch (IOException e) {
                refuse(place.input(), e);
                return;
              }
              if (isLast) {
                onceWritten.run();
                game(place.input(), new Outcome(true, diagnostics, format, label.losses(), file));
              }
            });
      }
    } catch (IOException | RuntimeException | Error e) {
      sender.send(
          0,
          () -> {
            if (e instanceof TemplateException mistake) {
              throw mistake;
            } else if (pieces.hasSent) {
              // Part of a game must not pass for the whole.
              throw Run.explain(e);
            }
            refuse(place.input(), Run.explain(e));
          });
    }
  }

  /** Returns the content of each of a game's files, by its name. */
  private static Map<String, Output.@Nullable Content> filesOf(
      Output output, String name, Job.Place place) throws IOException {
    if (output.parts == null) {
      return Collections.singletonMap(name, output.content);
    } else if (!place.isInFolder()) {
      throw new IOException("it may give several files; write to a folder");
    }
    Map<String, Output.@Nullable Content> files = new LinkedHashMap<>();
    for (Map.Entry<String, Output.Content> part : output.parts.entrySet()) {
      String ending = FileNames.shortened(FileNames.harmless(part.getKey()));
      String file =
          FileNames.withoutExtension(name) + "-" + ending + "." + output.label.extension();
      if (files.put(file, part.getValue()) != null) {
        throw new IOException("two of its files would be called " + file);
      }
    }
    return files;
  }

  /** Sends a game's bytes on in pieces, so that the memory budget holds for output of any size. */
  private final class Pieces extends ByteArrayOutputStream {
    private static final int PIECE = 1 << 18;

    private final Run.Sender sender;
    private Run.Event opening = () -> {};
    private boolean hasSent;

    Pieces(Run.Sender sender) {
      this.sender = sender;
    }

    /** Starts a file, with what must happen before its first bytes. */
    void open(Run.Event opening) {
      this.opening = opening;
      hasSent = false;
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      super.write(bytes, start, length);
      if (count >= PIECE) {
        send(() -> {});
      }
    }

    synchronized void send(Run.Event then) {
      Run.Event before = hasSent ? () -> {} : opening;
      byte[] piece = count == buf.length ? buf : toByteArray();
      buf = new byte[0];
      reset();
      hasSent = true;
      sender.send(
          piece.length,
          () -> {
            before.happen();
            destination.write(piece);
            then.happen();
          });
    }
  }

  private void refuse(Input input, IOException cause) throws IOException {
    destination.fallShort(FAILED);
    listener.failed(input, cause);
  }

  @Override
  public void game(Input input, Outcome outcome) throws IOException {
    if (!outcome.isWritten()) {
      destination.fallShort(FAILED);
    } else if (input.isPacked()) {
      unverified.merge(input.name(), 1, Integer::sum);
    }
    listener.game(input, outcome);
  }

  @Override
  public void failed(Input input, IOException cause) throws IOException {
    destination.distrust(input);
    int games = input.within(unverified).mapToInt(Integer::intValue).sum();
    boolean isDamage = cause instanceof Unpacked.Failure && !(cause instanceof Unpacked.CutShort);
    String doubt =
        "; what it gave before may be damaged: " + games + (games == 1 ? " game" : " games");
    refuse(
        input, isDamage && games > 0 ? new IOException(cause.getMessage() + doubt, cause) : cause);
  }

  @Override
  public void leftOut(Input input) {
    destination.leaveOut();
    listener.leftOut(input);
  }

  @Override
  public void finished(Input input) throws IOException {
    try {
      destination.finishInput();
    } catch (IOException e) {
      listener.failed(input, e);
    }
    listener.finished(input);
  }

  @Override
  public void passedOver(SortedMap<String, Integer> files) {
    listener.passedOver(files);
  }
}
