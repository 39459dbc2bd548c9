package io.github.kifukit.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** A file that appears under its name whole or not at all. */
public final class NewFile implements Closeable {
  private static final int MOST_LINKS = 40;

  private final Path target;
  private final Path temporary;
  private final boolean replace;
  private final boolean replaces;
  private final OutputStream stream;
  private boolean committed;

  private NewFile(Path target, Path temporary, boolean replace, boolean replaces)
      throws IOException {
    this.target = target;
    this.temporary = temporary;
    this.replace = replace;
    this.replaces = replaces;
    try {
      stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(target.toString(), null, e.getReason());
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(target.toString(), null, e.getReason());
    }
  }

  /**
   * With {@code replace}, it takes the place and the permissions of a file that exists. A link
   * stays a link, and the file that it leads to is written.
   */
  public static NewFile at(Path path, boolean replace) throws IOException {
    Path target = replace ? behindLinks(path) : path;
    boolean replaces = replace && Files.exists(target);
    if (replaces && !Files.isRegularFile(target)) {
      throw new IOException(target + " is not a plain file, and is not replaced");
    }
    // Not Files.createTempFile, which would leave the result readable by its owner alone.
    String name = ".kifu-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    NewFile file = new NewFile(target, target.resolveSibling(name), replace, replaces);
    PosixFileAttributeView old =
        replaces ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
    if (old != null) {
      Files.setPosixFilePermissions(file.temporary, old.readAttributes().permissions());
    }
    return file;
  }

  /** Unlike {@link Path#toRealPath}, it also follows a link to a file that is not there yet. */
  private static Path behindLinks(Path path) throws IOException {
    Path file = path;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new IOException(path + " is a link that leads in a circle");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  public Path target() {
    return target;
  }

  public OutputStream stream() {
    return stream;
  }

  /** Whether a file of its name was there when it was started. */
  public boolean replaces() {
    return replaces;
  }

  /** Gives the file its name. */
  public void commit() throws IOException {
    stream.close();
    if (replace) {
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(temporary, target);
    }
    committed = true;
  }

  @Override
  public void close() throws IOException {
    if (!committed) {
      stream.close();
      Files.deleteIfExists(temporary);
    }
  }
}
