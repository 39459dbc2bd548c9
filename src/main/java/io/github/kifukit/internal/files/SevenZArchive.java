package io.github.kifukit.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.jspecify.annotations.Nullable;

/** A 7z archive, read in its own order, because its entries are compressed as one. */
final class SevenZArchive implements Archive {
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
    return entry == null ? null : new Member(String.valueOf(entry.getName()), false);
  }

  @Override
  public InputStream content() {
    return new Unpacked(
        new InputStream() {
          @Override
          public int read() throws IOException {
            return archive.read();
          }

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
