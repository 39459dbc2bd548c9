package io.github.kifukit.batch;

import static io.github.kifukit.batch.Inputs.identity;
import static java.util.stream.Collectors.toSet;

import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.NewFile;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the files of one run, one at a time, and keeps them from replacing what they must not. */
final class OutputFiles implements Closeable {
  private final boolean overwrite;
  private Set<Path> inputs = Set.of();
  private Set<Path> sources = Set.of();
  private final Set<Path> folders = new HashSet<>();
  private final Set<Path> written = new HashSet<>();

  /** No input's file gets this path, in upper or lower case. */
  private String reserved = "";

  /** The last number that a name which came several times was given. */
  private final Map<Path, Integer> copies = new HashMap<>();

  /** Replacements by their packed input's name. They wait, as a checksum follows its data. */
  private final NavigableMap<String, List<NewFile>> waiting = new TreeMap<>();

  /** The name that {@link #below} has just found no file under, which needs no second look. */
  private @Nullable Path absent;

  private @Nullable NewFile open;
  private OutputStream stream = OutputStream.nullOutputStream();
  private @Nullable Input source;

  /** Why the file at hand could not be started. */
  private @Nullable IOException failure;

  /** Why it may replace no input, and why it may replace no file at all. */
  private @Nullable String shortfall;

  private @Nullable String distrust;
  private boolean closed;

  OutputFiles(boolean overwrite) {
    this.overwrite = overwrite;
  }

  void protect(Inputs read, List<Path> readByJob) {
    if (overwrite) {
      inputs = read.files().map(Inputs::identity).collect(toSet());
      sources = readByJob.stream().map(Inputs::identity).collect(toSet());
    }
  }

  /**
   * Returns the file with a name, which may have slashes, below a folder. If that is another input
   * or this run has written it, returns the first free one like "a (2).sgf".
   */
  Path below(Path folder, String name, Input input) throws IOException {
    Path below = Path.of(name).normalize();
    if (below.getRoot() != null || below.startsWith("..")) {
      throw new IOException("its name leads outside the output folder");
    }
    Path wanted = folder.resolve(below);
    Path file = wanted;
    boolean exists = false;
    while (reserved.equalsIgnoreCase(file.toString())
        || ((exists = file.toFile().exists()) && isTaken(file, input))) {
      int copy = copies.merge(wanted, 2, (last, first) -> last + 1);
      file = FileNames.withSuffix(wanted, " (" + copy + ")");
    }
    absent = exists ? null : file;
    return file;
  }

  void reserve(Path file) {
    reserved = file.toString();
  }

  boolean hasWritten(Path file) {
    return written.contains(overwrite ? identity(file) : file);
  }

  private boolean isTaken(Path existing, @Nullable Input input) {
    Path real = identity(existing);
    return written.contains(existing)
        || written.contains(real)
        || (input != null && inputs.contains(real) && !input.isAllOf(existing));
  }

  /**
   * Starts a file for the games of one input, or with null for those of all inputs. One input's
   * failure is its own, so its bytes are dropped and {@link #finishFile} throws.
   */
  synchronized OutputStream create(@Nullable Path file, @Nullable Input input, boolean isLong)
      throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
    source = input;
    stream = OutputStream.nullOutputStream();
    try {
      if (file != null) {
        open = start(file);
        stream = isLong ? new BufferedOutputStream(open.stream(), 1 << 16) : open.stream();
      }
    } catch (IOException e) {
      if (input == null) {
        throw e;
      }
      fail(e);
    }
    return stream;
  }

  private NewFile start(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !folders.contains(folder)) {
      Files.createDirectories(folder);
      folders.add(folder);
    }
    boolean exists = !file.equals(absent) && file.toFile().exists();
    absent = null;
    if (exists) {
      if (!overwrite) {
        throw new FileAlreadyExistsException(file.toString());
      } else if (sources.contains(identity(file)) || isTaken(file, source)) {
        throw new IOException(file + " is another input or output, and is not overwritten");
      }
    }
    return NewFile.at(file, overwrite);
  }

  void fail(IOException cause) {
    failure = cause;
  }

  void fallShort(@Nullable String reason) {
    shortfall = shortfall == null ? reason : shortfall;
  }

  synchronized void distrust(Input failed) throws IOException {
    distrust = failed.name() + " could not be read whole";
    for (List<NewFile> files : failed.within(waiting).toList()) {
      discard(files);
    }
  }

  private static void discard(List<NewFile> files) throws IOException {
    for (NewFile file : files) {
      file.close();
    }
    files.clear();
  }

  void forgetDoubts() {
    shortfall = null;
    distrust = null;
  }

  /** Gives the file at hand its name, or throws why it does not get it. */
  synchronized void finishFile() throws IOException {
    NewFile file = open;
    IOException early = failure;
    open = null;
    failure = null;
    if (early != null) {
      throw early;
    } else if (file == null) {
      return;
    }
    try {
      stream.close();
      Path target = file.target();
      if (file.replaces()) {
        String objection =
            shortfall != null && inputs.contains(identity(target)) ? shortfall : distrust;
        if (objection != null) {
          throw new IOException(target + " is left as it was, because " + objection);
        }
      }
      if (file.replaces() && source != null && source.isPacked()) {
        waiting.computeIfAbsent(source.name(), unused -> new ArrayList<>()).add(file);
      } else {
        file.commit();
      }
      written.add(overwrite ? identity(target) : target);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  synchronized void finishRun() throws IOException {
    for (List<NewFile> files : waiting.values()) {
      for (NewFile file : files) {
        file.commit();
      }
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    for (List<NewFile> files : waiting.values()) {
      discard(files);
    }
    if (open != null) {
      open.close();
    }
  }
}
