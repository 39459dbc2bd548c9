package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.ReadResult;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link Job} puts its output: which games share a file, and what each file is called. A
 * file is written whole or not at all, and replaces no input by less than it held. A destination
 * serves one run.
 */
public final class Destination implements Closeable {
  static final String LEFT_OUT = "some of its games were left out";

  /** Null for a stream. */
  private final @Nullable Path target;

  private final boolean isFolder;

  /** Given only where every game gets a file of its own. */
  private final @Nullable NamePattern pattern;

  private final OutputFiles files;
  private final Map<String, List<ReadResult>> kept = new LinkedHashMap<>();
  private @Nullable Job job;

  /** The stream, or the file that games are being added to. */
  private @Nullable OutputStream out;

  /** The first game of that stream or file, and the file's name. */
  private Output.@Nullable Label first;

  private @Nullable Path path;
  private @Nullable Input source;
  private boolean endsWithGame;
  private boolean hasLeftOut;
  private @Nullable Path latest;

  /** Such a folder holds no input, so workers need not look into it while files are added. */
  private boolean wasEmptyFolder;

  /** The first input that could not be read whole. */
  private @Nullable Input distrusted;

  /** Why the game at hand cannot be written. */
  private @Nullable IOException refusal;

  private Destination(
      @Nullable Path target, boolean isFolder, @Nullable NamePattern pattern, boolean overwrite) {
    this.target = target;
    this.isFolder = isFolder;
    this.pattern = pattern;
    this.files = new OutputFiles(overwrite);
  }

  /** Writes all games to a stream, which stays open. A second game needs a format that has room. */
  public static Destination stream(OutputStream out) {
    Destination destination = new Destination(null, false, null, false);
    destination.out = out;
    return destination;
  }

  /**
   * Writes all games to one file, or where each needs its own to {@code a-1}, {@code a-2} and so
   * on.
   */
  public static Destination file(Path file, boolean overwrite) {
    return new Destination(file, false, null, overwrite);
  }

  /**
   * Writes a file for each input below a folder, mirroring the folders and archives it came from.
   * Inputs that would get one name become {@code a}, {@code a (2)} and so on.
   */
  public static Destination folder(Path folder, boolean overwrite) {
    return new Destination(folder, true, null, overwrite);
  }

  /** Like {@link #folder}, with a file for each game. */
  public static Destination fileForEachGame(Path folder, NamePattern names, boolean overwrite) {
    return new Destination(folder, true, names, overwrite);
  }

  void start(Job job, Inputs inputs) throws IOException {
    this.job = job;
    files.protect(inputs, job.sources());
    wasEmptyFolder = target != null && isFolder && holdsNothing(target);
    if (out != null && job.head().isPresent()) {
      out.write(job.head().get());
    }
  }

  private static boolean holdsNothing(Path folder) {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      return !children.iterator().hasNext();
    } catch (IOException | DirectoryIteratorException e) {
      return e instanceof NoSuchFileException;
    }
  }

  /** Returns the place of an input's games. Called on any thread. */
  Job.Place placeOf(Input input) {
    Path own = pattern != null || wasEmptyFolder ? null : target;
    try {
      own = own != null && isFolder ? own.resolve(input.place()) : own;
    } catch (InvalidPathException reportedWhenWritten) {
      own = null;
    }
    boolean isInPlace = own != null && own.toFile().exists() && input.isAllOf(own);
    Optional<Path> file = Optional.ofNullable(isInPlace || !isFolder ? own : null);
    return new Job.Place(input, false, isFolder, file, isInPlace);
  }

  /** Returns the name of a game's file in a folder, or else its suffix. Called on any thread. */
  String nameFor(Job.Place place, int number, Output.Label label, GameRecord game) {
    String suffix = place.isAlone() || isShared(label) ? "" : "-" + number;
    if (!isFolder) {
      return suffix;
    } else if (label.isInPlace()) {
      return place.input().place();
    }
    String stem = FileNames.withoutExtension(place.input().place()) + suffix;
    return (pattern == null ? stem : pattern.nameOf(stem, number, game)) + "." + label.extension();
  }

  private boolean isShared(Output.Label label) {
    return pattern == null && label.separator() != null;
  }

  /** Starts a game. Unless all games fail with it, a failure waits for its {@link #end}. */
  void begin(
      Job.Place place, int number, String name, Output.Label label, @Nullable ReadResult keep)
      throws IOException {
    boolean isShared = isShared(label);
    boolean isPart = !isShared && !place.isAlone();
    if (first != null
        ? !isShared || !first.extension().equals(label.extension())
        : isPart && target == null) {
      Object kind = label.format() != null ? label.format() : label.extension();
      refusal =
          new IOException(
              "game " + number + " needs a " + kind + " file of its own; write to a folder");
      return;
    }
    files.fallShort(label.shortfall());
    files.fallShort(isPart ? "its games get a file each" : null);
    if (first != null) {
      write(requireNonNull(label.separator()));
    } else {
      first = label;
      source = isShared && !isFolder ? null : place.input();
      endsWithGame = target != null && (!isShared || (isFolder && place.isAlone()));
      try {
        if (target != null) {
          path =
              isFolder
                  ? files.below(target, name, place.input())
                  : FileNames.withSuffix(target, name);
          latest = path;
        }
      } catch (IOException | InvalidPathException e) {
        latest = null;
        files.fail(e instanceof IOException known ? known : new IOException(e.getMessage(), e));
      }
      // In a folder, an input without any output gets no file.
      if (!isFolder) {
        open();
      }
    }
    if (keep != null) {
      kept.computeIfAbsent(place.input().name(), unused -> new ArrayList<>()).add(keep);
    }
  }

  private OutputStream open() throws IOException {
    if (out == null) {
      out = files.create(path, source, !endsWithGame);
      out.write(requireNonNull(job).head().orElse(new byte[0]));
    }
    return out;
  }

  void write(byte[] bytes) throws IOException {
    if (refusal == null && bytes.length > 0) {
      open().write(bytes);
    }
  }

  /** Ends a game, and returns its file or throws why it was not written. */
  Optional<Path> end() throws IOException {
    IOException failure = refusal;
    refusal = null;
    if (failure != null) {
      throw failure;
    }
    Optional<Path> file = Optional.ofNullable(path);
    if (endsWithGame) {
      finishFile();
    }
    return file;
  }

  /** Notes why the output holds less than the input, so that it does not replace the input. */
  void fallShort(String reason) {
    files.fallShort(reason);
  }

  void leaveOut() {
    hasLeftOut = true;
    files.fallShort(LEFT_OUT);
  }

  /** Keeps what a failed input gave from replacing any file. */
  void distrust(Input input) throws IOException {
    files.distrust(input);
    distrusted = distrusted == null ? input : distrusted;
  }

  boolean isFolder() {
    return isFolder;
  }

  /** Returns the name, below the folder, of the file that the latest game went to. */
  String latestName() {
    return isFolder && latest != null ? nameBelow(requireNonNull(target), latest) : "";
  }

  private static String nameBelow(Path folder, Path file) {
    return folder.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
  }

  boolean hasWritten(String name) {
    return files.hasWritten(requireNonNull(target).resolve(name));
  }

  /** Keeps a name in the folder from every input, for a file that speaks of them all. */
  void reserve(String name) {
    files.reserve(requireNonNull(target).resolve(name));
  }

  /** Writes that file after the run, with the care of one that all games share. */
  void writeReserved(String name, Output.Content content) throws IOException {
    files.fallShort("it is an input");
    if (distrusted != null) {
      files.distrust(distrusted);
    }
    content.writeTo(files.create(requireNonNull(target).resolve(name), null, true));
    files.finishFile();
  }

  void finishInput() throws IOException {
    if (isFolder) {
      try {
        finishFile();
      } finally {
        files.forgetDoubts();
      }
    }
  }

  void finish() throws IOException {
    // A table of no games is an answer, but only if games were read.
    if (!isFolder && out == null && hasLeftOut && requireNonNull(job).head().isPresent()) {
      path = target;
      open();
    }
    finishFile();
    files.finishRun();
  }

  private void finishFile() throws IOException {
    try {
      if (!kept.isEmpty()) {
        requireNonNull(job).join(kept, open());
      }
      if (first != null && out != null) {
        requireNonNull(job).foot(out);
      }
      files.finishFile();
    } finally {
      kept.clear();
      out = null;
      first = null;
      path = null;
    }
  }

  /** Discards any file that is not finished. It may be called from another thread. */
  @Override
  public void close() throws IOException {
    files.close();
  }
}
