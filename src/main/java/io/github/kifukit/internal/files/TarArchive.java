package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.jspecify.annotations.Nullable;

/** A tar archive, read in its own order. */
final class TarArchive implements Archive {
  /** Commons Compress takes a tar that stops between two entries for a whole one. */
  private static final class Records extends TarArchiveInputStream {
    private boolean sawEndMark;

    Records(InputStream bytes) {
      // With blocks of one record, nothing after the end mark is skipped unseen. This charset keeps
      // the bytes of a name as they are.
      super(bytes, TarConstants.DEFAULT_RCDSIZE, ISO_8859_1.name());
    }

    @Override
    protected byte @Nullable [] readRecord() throws IOException {
      byte[] record = super.readRecord();
      sawEndMark |= record != null && isEOFRecord(record);
      return record;
    }
  }

  /** The type of a folder in GNU tar's incremental archives. Its content lists its files. */
  private static final byte LISTED_FOLDER = 'D';

  private final BufferedInputStream bytes;
  private final Records tar;
  private final EntryNames names = new EntryNames();

  private TarArchive(BufferedInputStream bytes) {
    this.bytes = bytes;
    tar = new Records(bytes);
  }

  static Archive open(InputStream bytes) {
    return new TarArchive(new BufferedInputStream(bytes));
  }

  @Override
  public @Nullable Member next() throws IOException {
    TarArchiveEntry entry;
    while ((entry = tar.getNextEntry()) != null) {
      if (!entry.isCheckSumOK()) {
        throw new Unpacked.Failure("it is damaged: the checksum of a header is wrong", null);
      }
      if (entry.getLinkFlag() == LISTED_FOLDER) {
        // Commons Compress skips the content only of what is not named like a folder.
        entry.setName("list");
      } else if (!entry.isDirectory()) {
        return new Member(decode(entry.getName()), entry.isLink() || entry.isSymbolicLink());
      }
    }
    if (!tar.sawEndMark) {
      throw new Unpacked.CutShort(null);
    }
    // A header of zeros looks like the end mark. Reading on also reaches a compression's checksum.
    if (JoinedStreams.goesOnAfterZeros(bytes)) {
      throw new Unpacked.Failure(
          "it is damaged, or several are joined: data follows its end mark", null);
    }
    return null;
  }

  /** A name from an extended header comes decoded; any other as its bytes. */
  private String decode(String name) {
    byte[] raw = name.getBytes(ISO_8859_1);
    if (!name.equals(new String(raw, ISO_8859_1))) {
      return name;
    }
    names.learn(raw);
    return names.decode(raw);
  }

  @Override
  public InputStream content() {
    return new Unpacked(tar);
  }

  @Override
  public void close() throws IOException {
    tar.close();
  }
}
