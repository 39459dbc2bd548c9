package io.github.kifukit.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.jspecify.annotations.Nullable;

/** A 7z archive, read in its own order, because its entries are compressed as one. */
final class SevenZArchive implements Archive {
  private static final int HAS_UNIX_MODE = 0x8000;

  private final SevenZFile archive;

  private SevenZArchive(SevenZFile archive) {
    this.archive = archive;
  }

  static Archive open(SeekableByteChannel channel) throws IOException {
    try {
      return new SevenZArchive(SevenZFile.builder().setSeekableByteChannel(channel).get());
    } catch (IOException | RuntimeException | LinkageError e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public @Nullable Member next() throws IOException {
    SevenZArchiveEntry entry;
    do {
      entry = archive.getNextEntry();
    } while (entry != null && entry.isDirectory());
    return entry == null ? null : new Member(String.valueOf(entry.getName()), isLink(entry));
  }

  /** On Unix, 7-Zip keeps a file's mode in the upper half of the attributes, and sets a flag. */
  private static boolean isLink(SevenZArchiveEntry entry) {
    int attributes = entry.getWindowsAttributes();
    return (attributes & HAS_UNIX_MODE) != 0
        && (attributes >>> 16 & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
  }

  @Override
  public InputStream content() {
    return new Unpacked(
        new BulkStream() {
          @Override
          public int read(byte[] bytes, int start, int length) throws IOException {
            return archive.read(bytes, start, length);
          }
        });
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }
}
