package io.github.kifukit.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** A file that appears under its name whole or not at all. */
public final class NewFile implements Closeable {
  private final Path target;
  private final Path temporary;
  private final OutputStream stream;
  private boolean committed;

  private NewFile(Path target, Path temporary) throws IOException {
    this.target = target;
    this.temporary = temporary;
    stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
  }

  public static NewFile at(Path target) throws IOException {
    // Not Files.createTempFile, which would leave the result readable by its owner alone.
    String name = ".kifu-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    return new NewFile(target, target.resolveSibling(name));
  }

  public Path target() {
    return target;
  }

  public OutputStream stream() {
    return stream;
  }

  /** Gives the file its name. */
  public void commit(boolean replace) throws IOException {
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
