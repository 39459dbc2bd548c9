package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.KifuWriter;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.NewFile;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Decides which games share a file, and what each file is called. */
final class FileDestination extends Destination {
  private final Path target;
  private final boolean isFolder;

  /** Given only where every game gets a file of its own. */
  private final @Nullable NamePattern pattern;

  private final OutputFiles files;

  /** The file that games are being added to. */
  private @Nullable NewFile open;

  private @Nullable String shortfall;
  private boolean closed;

  FileDestination(Path target, boolean isFolder, @Nullable NamePattern pattern, boolean overwrite) {
    this.target = target;
    this.isFolder = isFolder;
    this.pattern = pattern;
    this.files = new OutputFiles(overwrite);
  }

  @Override
  void protect(Inputs inputs) {
    files.protect(inputs);
  }

  @Override
  KifuWriter adapt(KifuWriter writer) {
    return isFolder ? writer : writer.forFileName(target.toString());
  }

  @Override
  @Nullable String nameFor(Input input, int number, boolean isAlone, GameRecord game) {
    return pattern == null
        ? null
        : pattern.nameOf(stem(input, isAlone ? "" : "-" + number), number, game);
  }

  private static String stem(Input input, String suffix) {
    return FileNames.withoutExtension(input.place()) + suffix;
  }

  @Override
  synchronized @Nullable Exception write(Input input, Converted game) throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
    boolean shared = pattern == null && game.writer.format().holdsSeveralGames();
    boolean sharedByAll = shared && !isFolder;
    try {
      if (open != null) {
        open.stream().write(game.writer.separator());
      } else {
        boolean isPart = !shared && !game.isAlone;
        open = files.create(pathFor(input, game, isPart), sharedByAll ? null : input);
        if (isPart) {
          fallShort("its games get a file each");
        }
      }
      open.stream().write(game.bytes);
      if (!shared || (isFolder && game.isAlone)) {
        finish();
      }
      return null;
    } catch (IOException e) {
      // A file that all games share, or that has lost a part, ends the run.
      if (sharedByAll || open != null) {
        throw e;
      }
      return e;
    } catch (InvalidPathException e) {
      return e;
    }
  }

  private Path pathFor(Input input, Converted game, boolean isPart) throws IOException {
    String number = isPart ? "-" + game.number : "";
    if (!isFolder) {
      return FileNames.withSuffix(target, number);
    }
    String name = pattern == null ? stem(input, number) : requireNonNull(game.name);
    Path file = OutputFiles.below(target, name + "." + game.writer.extension());
    // Where a name comes from a record or an archive, the user cannot avoid a clash.
    boolean mayClash = pattern != null || input.file() == null;
    return mayClash ? files.unused(file) : file;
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
    NewFile file = open;
    open = null;
    if (file != null) {
      files.commit(file, shortfall);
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
