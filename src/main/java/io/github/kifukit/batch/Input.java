package io.github.kifukit.batch;

import io.github.kifukit.Games;
import io.github.kifukit.KifuReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One file to read: on disk, inside a zip archive, or a stream. */
public final class Input {
  interface Opener {
    InputStream open() throws IOException;
  }

  private final String name;
  private final String place;
  private final @Nullable Path file;
  private final boolean fromCollection;
  private final Opener opener;

  Input(String name, String place, @Nullable Path file, boolean fromCollection, Opener opener) {
    this.fromCollection = fromCollection;
    this.name = name;
    this.place = place;
    this.file = file;
    this.opener = opener;
  }

  /** Returns an input that reads a stream, such as standard input. */
  public static Input of(String name, InputStream stream) {
    return new Input(name, "game", null, false, () -> stream);
  }

  /** Returns an input that fails when it is opened, so that it is reported in its turn. */
  public static Input failing(String name, IOException cause) {
    return new Input(
        name,
        name,
        null,
        false,
        () -> {
          throw cause;
        });
  }

  /** Returns the name for messages; {@code games.zip/a.kif} for an entry of an archive. */
  public String name() {
    return name;
  }

  /** Whether it was found in a folder or an archive. */
  public boolean isFromCollection() {
    return fromCollection;
  }

  /** Returns the path below the folder or archive that was asked for, with slashes. */
  String place() {
    return place;
  }

  @Nullable Path file() {
    return file;
  }

  /** Opens the input's games. Close the result. */
  public Games games(KifuReader reader) throws IOException {
    return reader.gamesClosing(open(), name);
  }

  /** Opens the input's bytes. Close the stream. */
  public InputStream open() throws IOException {
    return opener.open();
  }
}
