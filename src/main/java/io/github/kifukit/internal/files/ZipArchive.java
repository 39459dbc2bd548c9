package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/** A zip archive, read by the directory at its end and sorted by name. */
final class ZipArchive implements Archive {
  private record Named(Member entry, ZipArchiveEntry stored) {}

  /** What may follow the directory: the end record, that of Zip64, or a digital signature. */
  private static final List<String> END_MARKS = List.of("PK\5\6", "PK\6\6", "PK\5\5");

  private final ZipFile zip;
  private final Iterator<Named> entries;
  private @Nullable ZipArchiveEntry current;
  private InputStream content = InputStream.nullInputStream();

  private ZipArchive(ZipFile zip) {
    this.zip = zip;
    List<ZipArchiveEntry> stored = Collections.list(zip.getEntries());
    EntryNames names = new EntryNames();
    stored.forEach(entry -> names.learn(entry.getRawName()));
    entries =
        stored.stream()
            .filter(entry -> !entry.isDirectory())
            .map(entry -> new Named(new Member(nameOf(entry, names), entry.isUnixSymlink()), entry))
            .sorted(comparing(named -> named.entry.name()))
            .iterator();
  }

  static Archive open(Bytes bytes) throws IOException {
    SeekableByteChannel channel = bytes.channel();
    try {
      // Reading every entry's own header now would let one damaged header cost them all.
      ZipFile zip =
          ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();
      if (stoppedAtEndMark(channel)) {
        return new ZipArchive(zip);
      }
    } catch (IOException noDirectory) {
      // The entries themselves may still be there.
    }
    channel.close();
    return new CutZipArchive(bytes.stream());
  }

  /**
   * Commons Compress ends the directory, in silence, at the first four bytes that start no entry.
   */
  private static boolean stoppedAtEndMark(SeekableByteChannel channel) throws IOException {
    ByteBuffer mark = ByteBuffer.allocate(4);
    channel.position(channel.position() - mark.capacity()).read(mark);
    return END_MARKS.contains(new String(mark.array(), ISO_8859_1));
  }

  /**
   * A program that renames an entry may leave its Unicode name behind, so that holds only with the
   * checksum of the plain one. Commons Compress tests this only if it reads every entry's header.
   */
  static String nameOf(ZipArchiveEntry entry, EntryNames names) {
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField path
        && path.getNameCRC32()
            == new UnicodePathExtraField("", entry.getRawName()).getNameCRC32()) {
      return new String(path.getUnicodeName(), UTF_8);
    }
    return names.decode(entry.getRawName());
  }

  @Override
  public @Nullable Member next() throws IOException {
    content.close();
    if (!entries.hasNext()) {
      return null;
    }
    Named next = entries.next();
    current = next.stored;
    return next.entry;
  }

  @Override
  public InputStream content() throws IOException {
    ZipArchiveEntry entry = requireNonNull(current);
    content = verified(zip.getInputStream(entry), entry.getCrc());
    return content;
  }

  /** Commons Compress leaves the checksums of a zip to its caller. */
  static InputStream verified(InputStream bytes, long expected) throws IOException {
    return new Unpacked(
        ChecksumInputStream.builder()
            .setInputStream(bytes)
            .setChecksum(new CRC32())
            .setExpectedChecksumValue(expected)
            .get());
  }

  @Override
  public void close() throws IOException {
    content.close();
    zip.close();
  }
}
