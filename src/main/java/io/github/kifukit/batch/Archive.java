package io.github.kifukit.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Format;
import io.github.kifukit.text.Encodings;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A zip file. It is open from the first read of an entry until the last, not from the listing. */
final class Archive {
  /** Archives made on Japanese Windows do not say that their names are Shift_JIS. */
  private static final List<Charset> NAME_ENCODINGS =
      List.of(UTF_8, Encodings.SHIFT_JIS, ISO_8859_1);

  private final Path path;
  private final Charset names;
  private @Nullable ZipFile zip;
  private int unread;

  private Archive(Path path, Charset names, int unread) {
    this.path = path;
    this.names = names;
    this.unread = unread;
  }

  static void addEntries(Path path, String place, List<Input> inputs) {
    for (Charset names : NAME_ENCODINGS) {
      try (ZipFile zip = new ZipFile(path.toFile(), names)) {
        List<String> entries =
            zip.stream().map(ZipEntry::getName).filter(Archive::isRecord).sorted().toList();
        Archive archive = new Archive(path, names, entries.size());
        for (String entry : entries) {
          inputs.add(
              new Input(
                  path + "/" + entry,
                  place + entry.replace('\\', '/'),
                  null,
                  true,
                  () -> archive.open(entry)));
        }
        return;
      } catch (ZipException | IllegalArgumentException undecodable) {
        // Another encoding may fit the names.
      } catch (IOException e) {
        inputs.add(Input.failing(path.toString(), e));
        return;
      }
    }
    inputs.add(
        Input.failing(
            path.toString(),
            new IOException("this is not a zip archive, or it is damaged or encrypted")));
  }

  private static boolean isRecord(String entry) {
    return Format.ofFileName(entry).isPresent()
        && entry.charAt(entry.replace('\\', '/').lastIndexOf('/') + 1) != '.';
  }

  private synchronized InputStream open(String name) throws IOException {
    if (zip == null) {
      zip = new ZipFile(path.toFile(), names);
    }
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new NoSuchFileException(name);
    }
    return new FilterInputStream(zip.getInputStream(entry)) {
      @Override
      public void close() throws IOException {
        super.close();
        release();
      }
    };
  }

  private synchronized void release() throws IOException {
    if (--unread <= 0 && zip != null) {
      zip.close();
      zip = null;
    }
  }
}
