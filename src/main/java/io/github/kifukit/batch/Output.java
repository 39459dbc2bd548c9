package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link Job} makes of one game: bytes of any kind and length, and their kind of file. */
public final class Output {
  /** Writes the bytes, on a worker. A write waits while too much output is ahead of it. */
  @FunctionalInterface
  public interface Content {
    /** Writes to a stream that needs neither a buffer nor closing. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * All that is known of an output but its bytes.
   *
   * @param separator what stands between two games of a file; null if a file holds one
   * @param format given only for records
   * @param shortfall why it must not replace an input
   * @param isInPlace whether it takes the name of its input
   */
  @SuppressWarnings("ArrayRecordComponent") // It is only handed on, never compared.
  record Label(
      String extension,
      byte @Nullable [] separator,
      @Nullable Format format,
      Set<Loss> losses,
      @Nullable String shortfall,
      boolean isInPlace) {}

  final Label label;

  /** Null if the game is kept until its file ends, or has parts. */
  final @Nullable Content content;

  /** The game after its edits, which a file may be named for. */
  final @Nullable GameRecord edited;

  final Runnable onceWritten;

  /** Given where a game has any number of files: each by the word that ends its name. */
  final @Nullable Map<String, Content> parts;

  Output(Label label, @Nullable Content content, @Nullable GameRecord edited) {
    this(label, content, edited, null, () -> {});
  }

  private Output(
      Label label,
      @Nullable Content content,
      @Nullable GameRecord edited,
      @Nullable Map<String, Content> parts,
      Runnable onceWritten) {
    this.parts = parts;
    this.onceWritten = onceWritten;
    this.label = label;
    this.content = content;
    this.edited = edited;
  }

  /** Returns output that other games' may follow in a file, as rows do. */
  public static Output of(String extension, Content content) {
    return new Output(label(extension, new byte[0]), content, null);
  }

  /** Returns output that needs a file of its own, as a picture does. */
  public static Output alone(String extension, Content content) {
    return new Output(label(extension, null), content, null);
  }

  /**
   * Returns any number of files for one game, which need a folder. Each key is added to the game's
   * name, as in {@code game-key.png}. With no file, the game counts as left out.
   */
  public static Output several(String extension, Map<String, Content> parts) {
    return new Output(label(extension, null), null, null, new LinkedHashMap<>(parts), () -> {});
  }

  /** Keeps the game in memory, for {@link Job#join} to write with the others of its file. */
  public static Output kept(String extension) {
    return new Output(label(extension, new byte[0]), null, null);
  }

  /**
   * Returns this output with an action for when the destination has taken it, on the thread that
   * runs the job. Count there, since a selector may yet leave out a game whose output is made.
   */
  public Output whenWritten(Runnable action) {
    return new Output(label, content, edited, parts, action);
  }

  private static Label label(String extension, byte @Nullable [] separator) {
    String shortfall = "it is an input, and the output holds less than a record";
    return new Label(extension, separator, null, Set.of(), shortfall, false);
  }
}
