package io.github.kifukit.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The job of writing every game as a record. A file that is written over itself in its own format
 * keeps its name, encoding and line ends. Immutable: each option returns a new conversion.
 */
public final class Conversion implements Job {
  /** So many bytes at a file's start show how its lines end. */
  private static final int GLIMPSE = 1 << 13;

  private final Function<Format, KifuWriter> writers;
  private final List<Edit> edits;
  private final boolean reencodes;

  private Conversion(Function<Format, KifuWriter> writers, List<Edit> edits, boolean reencodes) {
    this.writers = writers;
    this.edits = edits;
    this.reencodes = reencodes;
  }

  /** Returns a conversion that writes all games with one writer. */
  public static Conversion to(KifuWriter writer) {
    return to(source -> writer);
  }

  /** Returns a conversion whose writer depends on the format that a game was read in. */
  public static Conversion to(Function<Format, KifuWriter> writers) {
    return new Conversion(writers, List.of(), false);
  }

  /** Changes each game before it is written, after any earlier edit, on any thread. */
  public Conversion editing(Edit edit) {
    return new Conversion(
        writers, Stream.concat(edits.stream(), Stream.of(edit)).toList(), reencodes);
  }

  /** Writes the writer's encoding even where a file is written over itself. */
  public Conversion reencoding() {
    return new Conversion(writers, edits, true);
  }

  @Override
  public Output apply(ReadResult game, Place place) throws IOException {
    try {
      return convert(game, place);
    } catch (WriteException | IllegalStateException | IllegalArgumentException refusal) {
      throw new IOException(refusal.getMessage(), refusal);
    }
  }

  private Output convert(ReadResult game, Place place) throws IOException {
    KifuWriter writer = writers.apply(game.format());
    Format format = writer.format();
    String extension = writer.extension();
    boolean isInPlace = place.isInPlace() && staysItself(game, place, writer);
    String start = isInPlace ? startOf(place.file().orElseThrow(), game) : "";
    if (isInPlace && !reencodes) {
      writer = writer.withEncoding(game.encoding());
    }
    if (start.startsWith("\r\n", start.indexOf('\n') - 1)) {
      writer = writer.withCrlf();
    }
    if (isInPlace || (!place.isInFolder() && place.file().isPresent())) {
      writer = writer.forFileName(place.file().orElseThrow().toString());
    }

    GameRecord record = game.record();
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    boolean removes = false;
    for (Edit edit : edits) {
      GameRecord edited = edit.apply(record);
      losses.addAll(edit.losses(record));
      // Equal records can still differ in headers that describe the file.
      removes |=
          edit.mayRemoveFrom(record)
              && !(edited.equals(record)
                  && edited.info().headers().equals(record.info().headers()));
      record = edited;
    }
    byte[] bytes = writer.toBytes(record, losses);
    // The writer gives the wide encodings their byte order mark itself.
    boolean keepsMark =
        !reencodes
            && game.number() == 1
            && game.encoding().equals(UTF_8)
            && start.startsWith("\uFEFF");
    return new Output(
        new Output.Label(
            extension,
            format.holdsSeveralGames() ? writer.separator() : null,
            format,
            losses,
            shortfall(game, place, format, losses, removes),
            isInPlace),
        out -> {
          out.write((keepsMark ? "\uFEFF" : "").getBytes(UTF_8));
          out.write(bytes);
        },
        record);
  }

  /** Whether the output is the input's file again, and not another kind of file beside it. */
  private boolean staysItself(ReadResult game, Place place, KifuWriter writer) {
    String name = place.input().name();
    Format format = writer.format();
    return format == game.format()
        && (place.isAlone() || format.holdsSeveralGames())
        && Format.ofFileName(name).equals(Format.ofOutputName(name))
        && (!reencodes || writer.extension().equals(format.extension(game.encoding())));
  }

  private static String startOf(Path file, ReadResult game) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(GLIMPSE), game.encoding());
    }
  }

  private static @Nullable String shortfall(
      ReadResult game, Place place, Format format, Set<Loss> losses, boolean removes) {
    Diagnostic omission = game.firstOmission().orElse(null);
    if (omission != null) {
      return "line %d of %s would be lost or changed: %s"
          .formatted(omission.line(), omission.file(), omission.message());
    } else if (!losses.isEmpty()) {
      return format + " cannot hold all of it";
    } else if (place.isAlone() && !game.isOnlyGame()) {
      return Destination.LEFT_OUT;
    }
    return removes ? "some of it would be removed" : null;
  }
}
