package io.github.kifukit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.files.NewFile;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.Encoder;
import io.github.kifukit.internal.write.Output;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes records in one format. Immutable and thread-safe: each option returns a new writer.
 *
 * <p>The {@code write} methods return what the format could not hold. A record that the format or
 * the encoding would turn into another game is refused with {@link WriteException}, before anything
 * is written. A stream that you pass in is never closed.
 */
@SuppressWarnings("serial") // Another object is written in its place.
public final class KifuWriter implements Serializable {
  private final Format format;
  private final Emitter emitter;
  private final Charset encoding;
  private final boolean crlf;
  private final @Nullable String fileName;

  KifuWriter(Format format, Charset encoding, boolean crlf, @Nullable String fileName) {
    this.format = format;
    Emitter known = format.descriptor().emitter();
    if (known == null) {
      throw new IllegalArgumentException(format + " can only be read; write SGF instead");
    }
    this.emitter = known;
    this.encoding = encoding;
    this.crlf = crlf;
    this.fileName = fileName;
  }

  /**
   * Writes this charset instead of UTF-8. Shift_JIS is taken as windows-31j, and UTF-16 and UTF-32
   * get a byte order mark.
   *
   * @throws IllegalArgumentException if no file in the charset could be read back, as with EBCDIC
   */
  public KifuWriter withEncoding(Charset encoding) {
    return new KifuWriter(format, Encoder.charsetFor(encoding), crlf, fileName);
  }

  /** Ends lines with CR and LF, as Windows programs do, instead of LF. */
  public KifuWriter withCrlf() {
    return new KifuWriter(format, encoding, true, fileName);
  }

  /** Writes for a file of this name: KIF declares its encoding where the extension says another. */
  public KifuWriter forFileName(String name) {
    return new KifuWriter(format, encoding, crlf, name);
  }

  /** Returns the format. */
  public Format format() {
    return format;
  }

  /** Returns the extension that goes with the format and the encoding, without its dot. */
  public String extension() {
    return format.extension(encoding);
  }

  /** Writes a file, whole or not at all. One that exists is replaced. */
  public Set<Loss> write(GameRecord record, Path file) throws IOException {
    try (NewFile output = NewFile.at(file, true)) {
      Set<Loss> losses = forFileName(file.toString()).write(record, output.stream());
      output.commit();
      return losses;
    }
  }

  /** Writes to a stream. */
  public Set<Loss> write(GameRecord record, OutputStream out) throws IOException {
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    out.write(toBytes(record, losses));
    return losses;
  }

  /**
   * Returns the bytes to write between two games of one file.
   *
   * @throws WriteException if a file of this format holds one game
   */
  public byte[] separator() {
    String separator = format.descriptor().separator();
    if (separator == null) {
      throw new WriteException("a " + format + " file holds one game");
    }
    return (crlf ? separator.replace("\n", "\r\n") : separator).getBytes(encoding);
  }

  /** Appends the text. The encoding is only what the text declares. */
  public Set<Loss> append(GameRecord record, Appendable out) throws IOException {
    Target target = target();
    out.append(text(record, target));
    return target.losses();
  }

  /** Returns the text, and drops the report of what the format could not hold. */
  public String toText(GameRecord record) {
    return text(record, target());
  }

  /** Returns the bytes, and drops the report of what the format could not hold. */
  public byte[] toBytes(GameRecord record) {
    return bytes(record, target());
  }

  /** Returns the bytes, and adds what the format could not hold to {@code losses}. */
  public byte[] toBytes(GameRecord record, Set<Loss> losses) {
    Target target = target();
    byte[] bytes = bytes(record, target);
    losses.addAll(target.losses());
    return bytes;
  }

  private Target target() {
    return new Target(format.name(), encoding, format.misleads(fileName, encoding));
  }

  private String text(GameRecord record, Target target) {
    String text = new String(utf8(record, target), UTF_8);
    return crlf ? text.replace("\n", "\r\n") : text;
  }

  private byte[] bytes(GameRecord record, Target target) {
    return encoding.equals(UTF_8) && !crlf
        ? utf8(record, target)
        : Encoder.encode(text(record, target), encoding, target, this::readBack);
  }

  private String readBack(byte[] bytes) {
    return InputBytes.of(bytes, null, bytes.length).rest(format.reader().splitter());
  }

  private byte[] utf8(GameRecord record, Target target) {
    GameRecord respelled =
        record.withAnalysisSpelled(
            format.descriptor().analysisSpelling(),
            () -> target.loseIf(true, Loss.ANALYSIS_DETAILS));
    return Output.utf8(out -> emitter.write(respelled, target, out));
  }

  private Object writeReplace() {
    return new Serial(format, encoding.name(), crlf, fileName);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }

  private record Serial(Format format, String encoding, boolean crlf, @Nullable String fileName)
      implements Serializable {
    private Object readResolve() {
      return new KifuWriter(format, UTF_8, crlf, fileName).withEncoding(Charset.forName(encoding));
    }
  }
}
