package io.github.kifukit;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.read.FormatReader;
import io.github.kifukit.internal.read.GamePipeline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads records. Immutable and thread-safe: each option returns a new reader.
 *
 * <p>The {@code read} methods take an input with one game and throw {@link ReadException} if it is
 * bad; its warnings are in {@link GameRecord#warnings}. The {@code games} methods take any number.
 * A stream that you pass in is closed only through {@link #gamesClosing}.
 */
@SuppressWarnings("serial") // Another object is written in its place.
public final class KifuReader implements Serializable {
  static final KifuReader DEFAULT = new KifuReader(null, null, false, false, false, Limits.DEFAULT);

  private static final String UNNAMED = "<input>";

  private final @Nullable Format format;
  private final @Nullable Charset encoding;
  private final boolean strict;
  private final boolean checksRules;
  private final boolean keepsSpans;
  private final Limits limits;

  private KifuReader(
      @Nullable Format format,
      @Nullable Charset encoding,
      boolean strict,
      boolean checksRules,
      boolean keepsSpans,
      Limits limits) {
    this.format = format;
    this.encoding = encoding;
    this.strict = strict;
    this.checksRules = checksRules;
    this.keepsSpans = keepsSpans;
    this.limits = limits;
  }

  /** Reads as this format, instead of going by the extension and the content. */
  public KifuReader withFormat(Format format) {
    return new KifuReader(format, encoding, strict, checksRules, keepsSpans, limits);
  }

  /** Decodes with this charset, whatever the file declares. Shift_JIS is taken as windows-31j. */
  public KifuReader withEncoding(Charset encoding) {
    return new KifuReader(
        format,
        Encodings.named(encoding.name()).orElse(encoding),
        strict,
        checksRules,
        keepsSpans,
        limits);
  }

  /** Turns every warning into an error, and checks the rules of Go too. */
  public KifuReader strict() {
    return new KifuReader(format, encoding, true, true, keepsSpans, limits);
  }

  /**
   * Warns of illegal moves in Go, which takes a replay, and of an ending in shogi that the moves
   * contradict. Shogi moves are always checked.
   */
  public KifuReader checkingRules() {
    return new KifuReader(format, encoding, strict, true, keepsSpans, limits);
  }

  /** Notes where each node and header is written, for {@link GameRecord#spans}. */
  public KifuReader withSpans() {
    return new KifuReader(format, encoding, strict, checksRules, true, limits);
  }

  /** Uses other limits than {@link Limits#DEFAULT}. */
  public KifuReader withLimits(Limits limits) {
    return new KifuReader(format, encoding, strict, checksRules, keepsSpans, limits);
  }

  /** Reads the one game of a file. */
  public GameRecord read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /** Reads the one game of a stream. */
  public GameRecord read(InputStream in) throws IOException {
    return read(in, UNNAMED);
  }

  private GameRecord read(InputStream in, String name) throws IOException {
    try {
      return games(in, name).single();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Reads the one game of a file's bytes. */
  public GameRecord read(byte[] bytes) {
    return games(bytes).single();
  }

  /** Reads the one game of a text. */
  public GameRecord read(String text) {
    return games(text).single();
  }

  /** Opens a file of any number of games. Close the result. */
  public Games games(Path file) throws IOException {
    return gamesClosing(Files.newInputStream(file), file.toString());
  }

  /** Like {@link #games(InputStream, String)}, but closing the result closes the stream. */
  public Games gamesClosing(InputStream in, String name) throws IOException {
    try {
      return open(name, bytesOf(in), in);
    } catch (UncheckedIOException e) {
      in.close();
      throw requireNonNull(e.getCause());
    }
  }

  /** Reads the games of a stream. The name stands in messages, and its extension is a hint. */
  public Games games(InputStream in, String name) {
    return open(name, bytesOf(in), () -> {});
  }

  /** Reads the games of a file's bytes. */
  public Games games(byte[] bytes) {
    return open(UNNAMED, InputBytes.of(bytes, encoding, limits.gameSize()), () -> {});
  }

  /** Reads the games of a text. */
  public Games games(String text) {
    return open(UNNAMED, InputBytes.of(text, limits.gameSize()), () -> {});
  }

  /**
   * Decodes a stream as for reading, to show what its grammar, or for JKF the JSON parser, sees.
   */
  public GrammarView grammarView(InputStream in, String name) {
    InputBytes bytes = bytesOf(in);
    FormatReader reader = formatOf(name, bytes).reader();
    if (bytes.isPastSizeLimit()) {
      throw new Source(name, "", limits).mistake(Kind.SIZE_LIMIT, 0, GamePipeline.tooLarge(limits));
    }
    return new GrammarView(reader.outline(new Source(name, bytes.rest(reader.splitter()), limits)));
  }

  private InputBytes bytesOf(InputStream in) {
    return InputBytes.of(in, encoding, limits.gameSize());
  }

  private Format formatOf(String name, InputBytes bytes) {
    return format != null ? format : Detection.of(name, bytes);
  }

  private Games open(String name, InputBytes bytes, Closeable input) {
    Format found = formatOf(name, bytes);
    GamePipeline pipeline =
        new GamePipeline(
            name, found.reader(), new Detection(found), limits, strict, checksRules, keepsSpans);
    return new Games(bytes, pipeline, found, input);
  }

  private Object writeReplace() {
    return new Serial(
        format, encoding == null ? null : encoding.name(), strict, checksRules, keepsSpans, limits);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }

  private record Serial(
      @Nullable Format format,
      @Nullable String encoding,
      boolean strict,
      boolean checksRules,
      boolean keepsSpans,
      Limits limits)
      implements Serializable {
    private Object readResolve() {
      Charset charset = encoding == null ? null : Charset.forName(encoding);
      return new KifuReader(
          format, charset, strict, checksRules, keepsSpans, requireNonNull(limits));
    }
  }
}
