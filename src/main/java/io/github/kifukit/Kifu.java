package io.github.kifukit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Reads and writes game records with the default options.
 *
 * <pre>{@code
 * GameRecord record = Kifu.read(Path.of("game.kif"));
 * String text = Kifu.toText(record, Format.KI2);
 * }</pre>
 *
 * <p>A bad input throws {@link ReadException}, and a record that a format would turn into another
 * game throws {@link WriteException}. For options, for files of several games, and for the report
 * of what a format could not hold, use {@link #reader} and {@link #writer}.
 */
public final class Kifu {
  private Kifu() {}

  /** Returns a reader with the default options. */
  public static KifuReader reader() {
    return KifuReader.DEFAULT;
  }

  /** Returns a writer of UTF-8 with LF line ends. */
  public static KifuWriter writer(Format format) {
    return new KifuWriter(format, UTF_8, false, null);
  }

  /** Reads a file with one game. Its format comes from the extension, else from the content. */
  public static GameRecord read(Path file) throws IOException {
    return reader().read(file);
  }

  /** Reads the bytes of a file with one game. Its format and encoding come from the content. */
  public static GameRecord read(byte[] bytes) {
    return reader().read(bytes);
  }

  /** Reads the text of one game, not a file's name. Its format comes from the content. */
  public static GameRecord read(String text) {
    return reader().read(text);
  }

  /** Reads the bytes of a file with one game, in whatever encoding they are. */
  public static GameRecord read(byte[] bytes, Format format) {
    return reader().withFormat(format).read(bytes);
  }

  /** Reads the text of one game. */
  public static GameRecord read(String text, Format format) {
    return reader().withFormat(format).read(text);
  }

  /** Returns a record as text, and drops the report of what the format could not hold. */
  public static String toText(GameRecord record, Format format) {
    return writer(format).toText(record);
  }

  /** Returns a record in UTF-8, and drops the report of what the format could not hold. */
  public static byte[] toBytes(GameRecord record, Format format) {
    return writer(format).toBytes(record);
  }

  /**
   * Writes a file in UTF-8, whole or not at all, in the format of its extension. It drops the
   * report of what the format could not hold.
   *
   * @throws IllegalArgumentException if the extension names no format that can be written
   */
  public static void write(GameRecord record, Path file) throws IOException {
    Format format =
        Format.ofOutputName(file.toString())
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "the extension of " + file + " names no format that can be written"));
    writer(format).write(record, file);
  }
}
