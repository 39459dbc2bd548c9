package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** A tar archive, read in its own order. */
final class TarArchive implements Archive {
  /** Commons Compress takes a tar that stops between two entries for a whole one. */
  private static final class Records extends TarArchiveInputStream {
    private boolean sawEndMark;

    Records(InputStream bytes) {
      // This charset keeps the bytes of a name as they are.
      super(bytes, ISO_8859_1.name());
    }

    @Override
    protected byte @Nullable [] readRecord() throws IOException {
      byte[] record = super.readRecord();
      sawEndMark |= record != null && isEOFRecord(record);
      return record;
    }
  }

  private final InputStream bytes;
  private final Records tar;
  private final EntryNames names = new EntryNames();

  private TarArchive(InputStream bytes) {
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
      if (!entry.isDirectory()) {
        return new Member(decode(entry.getName()), entry.isLink() || entry.isSymbolicLink());
      }
    }
    if (!tar.sawEndMark) {
      throw new Unpacked.CutShort(null);
    }
    // The checksum of the compression comes last.
    bytes.transferTo(OutputStream.nullOutputStream());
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
