package io.github.kifukit.batch;

import io.github.kifukit.Games;
import io.github.kifukit.KifuReader;
import io.github.kifukit.internal.files.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file to read: on disk, inside an archive, or a stream. {@link Inputs} finds them. */
public final class Input {
  interface Opener {
    InputStream open() throws IOException;
  }

  private final String name;
  private final String place;
  private final @Nullable Path file;
  private final Opener opener;

  Input(String name, String place, @Nullable Path file, Opener opener) {
    this.name = name;
    this.place = place;
    this.file = file;
    this.opener = opener;
  }

  static Input onDisk(String name, String place, Path file) {
    return new Input(name, place, file, () -> Files.newInputStream(file));
  }

  /** Returns an input that fails when it is opened, so that it is reported in its turn. */
  static Input failing(String name, IOException cause) {
    return new Input(
        name,
        "",
        null,
        () -> {
          throw cause;
        });
  }

  /** Returns this input as it is without its compression, if it has any. */
  Input unpacked() {
    Optional<Compression> compression = Compression.ofFileName(place);
    return compression.isEmpty()
        ? this
        : new Input(
            name, Compression.unpackedName(place), null, () -> compression.get().open(open()));
  }

  /** Returns the name for messages; {@code games.zip/a.kif} for an entry of an archive. */
  public String name() {
    return name;
  }

  /** Returns the path below the folder or archive that was asked for, with slashes. */
  public String place() {
    return place;
  }

  /** Returns the file on disk that has exactly these bytes, if there is one. */
  @Nullable Path file() {
    return file;
  }

  /** Whether its bytes may be unpacked ones, which a later checksum can show to be wrong. */
  boolean isPacked() {
    return file == null;
  }

  /** Returns the values for this input and, if it is an archive, for its entries. */
  <V> Stream<V> within(NavigableMap<String, V> byName) {
    return Stream.concat(
        byName.subMap(name, true, name, true).values().stream(),
        byName.subMap(name + '/', name + (char) ('/' + 1)).values().stream());
  }

  /** Whether this input is the whole of a file, under any name. */
  boolean isAllOf(Path other) {
    return file != null && Inputs.identity(file).equals(Inputs.identity(other));
  }

  /** Opens the input's games. Close the result. */
  public Games games(KifuReader reader) throws IOException {
    return reader.gamesClosing(open(), name);
  }

  /** Opens the input's bytes, unpacked. Close the stream. */
  public InputStream open() throws IOException {
    return opener.open();
  }

  /** Returns the {@link #name}. */
  @Override
  public String toString() {
    return name;
  }
}
