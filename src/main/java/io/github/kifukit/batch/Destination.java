package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a {@link Conversion} puts its games. It serves one run; close it afterwards. */
public abstract sealed class Destination implements Closeable
    permits Destination.ToStream, FileDestination {
  Destination() {}

  /** Writes all games to a stream, which stays open. A second game needs a format that has room. */
  public static Destination stream(OutputStream out) {
    return new ToStream(out);
  }

  /**
   * Writes all games to one file, or where each needs its own to {@code a-1}, {@code a-2} and so
   * on.
   */
  public static Destination file(Path file, boolean overwrite) {
    return new FileDestination(file, false, null, overwrite);
  }

  /**
   * Writes a file for each input below a folder, mirroring the folders and archives it came from.
   */
  public static Destination folder(Path folder, boolean overwrite) {
    return new FileDestination(folder, true, null, overwrite);
  }

  /**
   * Writes a file for each game below a folder. Games that would get one name become {@code a},
   * {@code a (2)} and so on.
   */
  public static Destination fileForEachGame(Path folder, NamePattern names, boolean overwrite) {
    return new FileDestination(folder, true, names, overwrite);
  }

  void protect(Inputs inputs) {}

  KifuWriter adapt(KifuWriter writer) {
    return writer;
  }

  /** Returns the name of a game's file, if that depends on the record. Called on any thread. */
  @Nullable String nameFor(Input input, int number, boolean isAlone, GameRecord game) {
    return null;
  }

  /** Returns why this game could not be written, or throws if no other can be either. */
  abstract @Nullable Exception write(Input input, Converted game) throws IOException;

  /** Notes why the output holds less than the input, so that it does not replace the input. */
  void fallShort(String reason) {}

  void finishInput() throws IOException {}

  void finish() throws IOException {}

  /** Discards any file that is not finished. It may be called from another thread. */
  @Override
  public void close() throws IOException {}

  static final class ToStream extends Destination {
    private final OutputStream out;
    private @Nullable Format format;

    private ToStream(OutputStream out) {
      this.out = out;
    }

    @Override
    @Nullable Exception write(Input input, Converted game) throws IOException {
      Format own = game.writer.format();
      if (own.holdsSeveralGames()
          ? format != null && format != own
          : format != null || !game.isAlone) {
        return new WriteException(
            "game " + game.number + " needs a " + own + " file of its own; write to a folder");
      }
      if (format != null) {
        out.write(game.writer.separator());
      }
      format = own;
      out.write(game.bytes);
      return null;
    }
  }
}
