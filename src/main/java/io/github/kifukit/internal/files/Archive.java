package io.github.kifukit.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/** The files of an archive, one after the other. Nothing is unpacked to the disk. */
public interface Archive extends Closeable {
  /** A file or a link in an archive. Its name has slashes between the folders. */
  record Member(String name, boolean isLink) {
    public Member {
      name = name.replace('\\', '/');
    }
  }

  /** The bytes of an archive, in the form that its kind needs. */
  interface Bytes {
    InputStream stream() throws IOException;

    SeekableByteChannel channel() throws IOException;
  }

  /** Whether a name, without any extension for compression, is that of an archive. */
  static boolean isNamed(String name) {
    return switch (FileNames.extension(name)) {
      case "zip", "tar", "7z" -> true;
      default -> false;
    };
  }

  /** Opens an archive for whose name {@link #isNamed} holds. */
  static Archive open(String name, Bytes bytes) throws IOException {
    return switch (FileNames.extension(name)) {
      case "zip" -> ZipArchive.open(bytes);
      case "7z" -> SevenZArchive.open(bytes.channel());
      default -> TarArchive.open(bytes.stream());
    };
  }

  /** Goes to the next entry; null at the end. A failure here ends the archive. */
  @Nullable Member next() throws IOException;

  /**
   * Returns the bytes of the current entry, which fail at their end if a checksum is wrong. They
   * last until {@link #next}, and are not to be closed.
   */
  InputStream content() throws IOException;
}
