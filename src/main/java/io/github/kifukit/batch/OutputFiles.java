package io.github.kifukit.batch;

import static io.github.kifukit.batch.Inputs.identity;

import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.NewFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Creates the files of one run, and keeps them from replacing what they must not. */
final class OutputFiles {
  private final boolean overwrite;
  private final Set<Path> inputs = new HashSet<>();
  private final Set<Path> folders = new HashSet<>();
  private final Set<Path> written = new HashSet<>();

  /** The last number that a name which came several times was given. */
  private final Map<Path, Integer> copies = new HashMap<>();

  OutputFiles(boolean overwrite) {
    this.overwrite = overwrite;
  }

  void protect(Inputs read) {
    if (overwrite) {
      read.files().forEach(file -> inputs.add(identity(file)));
    }
  }

  /** Returns the file with a name, which may have slashes, below a folder. */
  static Path below(Path folder, String name) throws IOException {
    Path below = Path.of(name).normalize();
    if (below.getRoot() != null || below.startsWith("..")) {
      throw new IOException("its name leads outside the output folder");
    }
    return folder.resolve(below);
  }

  /** Returns the path, or if this run has written it, the first free one like "a (2).sgf". */
  Path unused(Path wanted) {
    Path file = wanted;
    while (isWritten(file)) {
      int copy = copies.merge(wanted, 2, (last, first) -> last + 1);
      file = FileNames.withSuffix(wanted, " (" + copy + ")");
    }
    return file;
  }

  private boolean isWritten(Path file) {
    return file.toFile().exists() && (written.contains(file) || written.contains(identity(file)));
  }

  private boolean isInput(Path file) {
    return overwrite && file.toFile().exists() && inputs.contains(identity(file));
  }

  /** Starts a file for the games of one input, or with null for those of all inputs. */
  NewFile create(Path file, @Nullable Input source) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !folders.contains(folder)) {
      Files.createDirectories(folder);
      folders.add(folder);
    }
    if (file.toFile().exists()) {
      if (isWritten(file)) {
        throw new IOException(file + " is the output of an earlier input");
      }
      if (!overwrite) {
        throw new FileAlreadyExistsException(file.toString());
      }
      if (source != null && isInput(file) && !source.isAllOf(file)) {
        throw new IOException(file + " is another input, and is not overwritten");
      }
    }
    return NewFile.at(file, overwrite);
  }

  /** Finishes a file. With a reason why it falls short of its source, it replaces no input. */
  void commit(NewFile file, @Nullable String shortfall) throws IOException {
    try (file) {
      if (shortfall != null && isInput(file.target())) {
        throw new IOException(file.target() + " is left as it was, because " + shortfall);
      }
      file.commit();
      written.add(overwrite ? identity(file.target()) : file.target());
    }
  }
}
