package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** A zip archive that has lost its directory. It gives the entries that are left, then fails. */
final class CutZipArchive implements Archive {
  private final ZipArchiveInputStream zip;
  private final EntryNames names = new EntryNames();
  private @Nullable ZipArchiveEntry current;

  CutZipArchive(InputStream bytes) {
    zip =
        new ZipArchiveInputStream(
            new BufferedInputStream(bytes),
            UTF_8.name(),
            /* useUnicodeExtraFields= */ false,
            /* allowStoredEntriesWithDataDescriptor= */ true);
  }

  @Override
  public @Nullable Member next() throws IOException {
    boolean isFirst = current == null;
    try {
      do {
        current = zip.getNextEntry();
      } while (current != null && current.isDirectory());
    } catch (IOException e) {
      throw isFirst ? new Unpacked.Failure("this is not a zip archive", e) : e;
    }
    if (current == null) {
      throw new Unpacked.Failure("the archive is cut short, or its directory is damaged", null);
    }
    names.learn(current.getRawName());
    return new Member(ZipArchive.nameOf(current, names), false);
  }

  @Override
  public InputStream content() throws IOException {
    // A zip that was written as a stream has its checksums only after the entries.
    long checksum = requireNonNull(current).getCrc();
    return checksum < 0 ? new Unpacked(zip) : ZipArchive.verified(zip, checksum);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
