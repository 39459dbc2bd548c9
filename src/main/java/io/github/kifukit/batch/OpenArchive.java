package io.github.kifukit.batch;

import io.github.kifukit.internal.files.Archive;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.Unpacked;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the entries of one archive into inputs. A small entry is copied to memory, so that the
 * archive can go on while other threads read the games. A large one is streamed.
 */
final class OpenArchive {
  private static final int SMALL = 1 << 18;

  private final String name;
  private final String folder;
  private final Archive archive;
  private final byte[] buffer = new byte[1 << 13];
  private boolean lending;

  /** With {@code asFolder}, the entries are placed below the archive's name. */
  OpenArchive(Input packed, boolean asFolder) throws IOException {
    name = packed.name();
    folder = asFolder ? FileNames.withoutExtension(packed.place()) + "/" : "";
    archive = Archive.open(packed.place(), new Packed(packed));
  }

  String name() {
    return name;
  }

  /** Returns the next record or archive, or null. */
  @Nullable Input next(PassedOver passedOver) throws IOException {
    lending = false;
    for (Archive.Member entry; (entry = archive.next()) != null; ) {
      String path = entry.name().startsWith("./") ? entry.name().substring(2) : entry.name();
      if (entry.isLink()) {
        passedOver.add("linked");
      } else if (passedOver.admits(path)) {
        return new Input(name + "/" + path, folder + path, null, content());
      }
    }
    return null;
  }

  private Input.Opener content() {
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    try {
      InputStream content = archive.content();
      try {
        for (int count; start.size() < SMALL; start.write(buffer, 0, count)) {
          if ((count = content.read(buffer)) < 0) {
            return () -> new ByteArrayInputStream(start.toByteArray());
          }
        }
      } catch (Unpacked.CutShort cut) {
        // The games before the cut are good, and the stream fails again after them.
      }
      lending = true;
      return () ->
          new SequenceInputStream(
              new ByteArrayInputStream(start.toByteArray()), CloseShieldInputStream.wrap(content));
    } catch (IOException | RuntimeException | LinkageError e) {
      return () -> {
        throw Unpacked.explain(e);
      };
    }
  }

  boolean isLendingItsStream() {
    return lending;
  }

  void close() {
    try {
      archive.close();
    } catch (IOException ignored) {
      // It was only read, and any damage has been reported.
    }
  }

  /** A zip or 7z is read from its end, so one that is no file of its own is held in memory. */
  private static final class Packed implements Archive.Bytes {
    private static final int MOST_MEBIBYTES = 256;

    private final Input input;
    private byte @Nullable [] held;

    Packed(Input input) {
      this.input = input;
    }

    @Override
    public InputStream stream() throws IOException {
      return held == null ? input.open() : new ByteArrayInputStream(held);
    }

    @Override
    public SeekableByteChannel channel() throws IOException {
      Path file = input.file();
      if (file != null) {
        return Files.newByteChannel(file);
      }
      try (InputStream in = input.open()) {
        held = in.readNBytes(MOST_MEBIBYTES << 20);
        if (in.read() >= 0) {
          throw new Unpacked.Failure(
              "a zip or 7z inside an archive may have "
                  + MOST_MEBIBYTES
                  + " MiB; unpack the outer one first",
              null);
        }
        return new SeekableInMemoryByteChannel(held);
      }
    }
  }
}
