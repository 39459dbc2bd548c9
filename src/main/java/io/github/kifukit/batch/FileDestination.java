package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.KifuWriter;
import io.github.kifukit.batch.Conversion.Converted;
import io.github.kifukit.files.NewFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the output files, and keeps them from replacing what they must not. */
final class FileDestination extends Destination {
  private final Path target;
  private final boolean isFolder;
  private final boolean overwrite;
  private final Set<Path> written = new HashSet<>();
  private final Set<Path> inputFiles = new HashSet<>();
  private final Set<Path> folders = new HashSet<>();

  // The file that games are being added to.
  private @Nullable NewFile open;
  private boolean replacesAnInput;
  private boolean incomplete;
  private boolean closed;

  FileDestination(Path target, boolean isFolder, boolean overwrite) {
    this.target = target;
    this.isFolder = isFolder;
    this.overwrite = overwrite;
  }

  @Override
  void protect(List<Input> inputs) {
    if (overwrite) {
      inputs.stream()
          .map(Input::file)
          .filter(Objects::nonNull)
          .forEach(file -> inputFiles.add(identity(file)));
    }
  }

  @Override
  KifuWriter adapt(KifuWriter writer) {
    return isFolder ? writer : writer.forFileName(target.toString());
  }

  @Override
  synchronized @Nullable Exception write(Input input, Converted game, byte[] bytes)
      throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
    boolean shared = game.writer().format().holdsSeveralGames();
    try {
      if (open != null) {
        open.stream().write(game.writer().separator());
      } else {
        open = create(pathFor(input, game, !shared && !game.isOnlyGame()), input);
      }
      open.stream().write(bytes);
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
      String name = String.valueOf(target.getFileName());
      String stem = Inputs.withoutExtension(name);
      return target.resolveSibling(stem + number + name.substring(stem.length()));
    }
    Path below =
        Path.of(Inputs.withoutExtension(input.place()) + number + "." + game.writer().extension())
            .normalize();
    if (below.getRoot() != null || below.startsWith("..")) {
      throw new IOException("its name leads outside the output folder");
    }
    return target.resolve(below);
  }

  private NewFile create(Path file, Input input) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !folders.contains(folder)) {
      folders.add(Files.createDirectories(folder));
    }
    replacesAnInput = false;
    if (file.toFile().exists()) {
      Path existing = identity(file);
      Path own = input.file();
      replacesAnInput = inputFiles.contains(existing);
      if (written.contains(file) || written.contains(existing)) {
        throw new IOException(file + " is the output of an earlier input");
      }
      if (!overwrite) {
        throw new FileAlreadyExistsException(file.toString());
      }
      if (isFolder && replacesAnInput && (own == null || !identity(own).equals(existing))) {
        throw new IOException(file + " is another input, and is not overwritten");
      }
    }
    return NewFile.at(file, overwrite);
  }

  /** Sees through links and, where the file system does, through letter case. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }

  private void commit() throws IOException {
    try (NewFile file = requireNonNull(open)) {
      open = null;
      if (incomplete && replacesAnInput) {
        throw new IOException(
            file.target() + " is left as it was, because not all of its games could be converted");
      }
      file.commit();
      written.add(overwrite ? identity(file.target()) : file.target());
    }
  }

  @Override
  void skip() {
    incomplete = true;
  }

  @Override
  synchronized void finishInput() throws IOException {
    if (isFolder) {
      try {
        finish();
      } finally {
        incomplete = false;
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
