package io.github.kifukit.batch;

import static io.github.kifukit.batch.Inputs.identity;
import static java.util.Objects.requireNonNull;

import io.github.kifukit.KifuWriter;
import io.github.kifukit.batch.Conversion.Converted;
import io.github.kifukit.files.FileNames;
import io.github.kifukit.files.NewFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the output files, and keeps them from replacing what they must not. */
final class FileDestination extends Destination {
  private final Path target;
  private final boolean isFolder;
  private final boolean overwrite;
  private final Set<Path> written = new HashSet<>();
  private final Map<Path, Integer> copies = new HashMap<>();
  private final Set<Path> inputFiles = new HashSet<>();
  private final Set<Path> folders = new HashSet<>();

  // The file that games are being added to.
  private @Nullable NewFile open;
  private boolean replacesAnInput;
  private @Nullable String shortfall;
  private boolean closed;

  FileDestination(Path target, boolean isFolder, boolean overwrite) {
    this.target = target;
    this.isFolder = isFolder;
    this.overwrite = overwrite;
  }

  @Override
  void protect(Inputs inputs) {
    if (overwrite) {
      inputs.files().forEach(file -> inputFiles.add(identity(file)));
    }
  }

  @Override
  KifuWriter adapt(KifuWriter writer) {
    return isFolder ? writer : writer.forFileName(target.toString());
  }

  @Override
  synchronized @Nullable Exception write(Input input, Converted game) throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
    boolean shared = game.writer().format().holdsSeveralGames();
    try {
      if (open != null) {
        open.stream().write(game.writer().separator());
      } else {
        boolean numbered = !shared && !game.isOnlyGame();
        open = create(pathFor(input, game, numbered), input, shared && !isFolder);
        if (numbered) {
          fallShort("its games need a file each");
        }
      }
      open.stream().write(game.bytes());
      if (!shared || (isFolder && game.isOnlyGame())) {
        commit();
      }
      return null;
    } catch (IOException e) {
      // A file that all games share, or that has lost a part, ends the run.
      if ((shared && !isFolder) || open != null) {
        throw e;
      }
      return e;
    } catch (InvalidPathException e) {
      return e;
    }
  }

  private Path pathFor(Input input, Converted game, boolean numbered) throws IOException {
    String number = numbered ? "-" + game.number() : "";
    if (!isFolder) {
      return withSuffix(target, number);
    }
    Path below =
        Path.of(
                FileNames.withoutExtension(input.place())
                    + number
                    + "."
                    + game.writer().extension())
            .normalize();
    if (below.getRoot() != null || below.startsWith("..")) {
      throw new IOException("its name leads outside the output folder");
    }
    Path file = target.resolve(below);
    // An archive may hold one name twice, and its user cannot rename either.
    return input.file() == null ? unused(file) : file;
  }

  /** Returns the path, or if this run has written it, the first free one like "a (2).sgf". */
  private Path unused(Path wanted) {
    Path file = wanted;
    while (isWritten(file)) {
      file = withSuffix(wanted, " (" + (copies.merge(wanted, 1, Integer::sum) + 1) + ")");
    }
    return file;
  }

  private boolean isWritten(Path file) {
    return file.toFile().exists() && (written.contains(file) || written.contains(identity(file)));
  }

  private static Path withSuffix(Path file, String suffix) {
    String name = String.valueOf(file.getFileName());
    String stem = FileNames.withoutExtension(name);
    return file.resolveSibling(stem + suffix + name.substring(stem.length()));
  }

  private NewFile create(Path file, Input input, boolean takesAllInputs) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !folders.contains(folder)) {
      folders.add(Files.createDirectories(folder));
    }
    replacesAnInput = false;
    if (file.toFile().exists()) {
      Path existing = identity(file);
      Path own = input.file();
      replacesAnInput = inputFiles.contains(existing);
      if (isWritten(file)) {
        throw new IOException(file + " is the output of an earlier input");
      }
      if (!overwrite) {
        throw new FileAlreadyExistsException(file.toString());
      }
      if (!takesAllInputs && replacesAnInput && (own == null || !identity(own).equals(existing))) {
        throw new IOException(file + " is another input, and is not overwritten");
      }
    }
    return NewFile.at(file, overwrite);
  }

  private void commit() throws IOException {
    try (NewFile file = requireNonNull(open)) {
      open = null;
      if (shortfall != null && replacesAnInput) {
        throw new IOException(file.target() + " is left as it was, because " + shortfall);
      }
      file.commit();
      written.add(overwrite ? identity(file.target()) : file.target());
    }
  }

  @Override
  void fallShort(String reason) {
    shortfall = shortfall == null ? reason : shortfall;
  }

  @Override
  synchronized void finishInput() throws IOException {
    if (isFolder) {
      try {
        finish();
      } finally {
        shortfall = null;
      }
    }
  }

  @Override
  synchronized void finish() throws IOException {
    if (open != null) {
      commit();
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
