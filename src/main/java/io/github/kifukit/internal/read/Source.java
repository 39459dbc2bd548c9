package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.decode.Decoded;
import io.github.kifukit.internal.decode.Decoder;
import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The text of one input. It decodes a chunk at a time and lets go of games that have been read, so
 * a collection of any size needs only the memory of its largest game.
 */
public final class Source extends Characters {
  private final String name;
  private final Limits limits;
  private final Decoder decoder;
  private final Decodings decodings = new Decodings();
  private Framing framing = LineFraming.UNKNOWN;
  private Locator locator = new Locator(this);
  private int gameStart;

  /** What went wrong while reading ahead. It is thrown once the text before it has been read. */
  private @Nullable UncheckedIOException failure;

  private Source(String name, Decoder decoder, Limits limits) {
    this.name = name;
    this.decoder = decoder;
    this.limits = limits;
    isComplete = decoder.isAtEnd();
  }

  public static Source of(String name, byte[] bytes, @Nullable Charset chosen, Limits limits) {
    return new Source(name, new Decoder(bytes, null, chosen, limits.gameSize()), limits);
  }

  public static Source of(
      String name, InputStream stream, @Nullable Charset chosen, Limits limits) {
    return new Source(name, new Decoder(new byte[0], stream, chosen, limits.gameSize()), limits);
  }

  public static Source of(String name, String text, Limits limits) {
    Source source = of(name, new byte[0], UTF_8, limits);
    source.append(
        new Decoded(CharBuffer.wrap(text.toCharArray()), text.length(), UTF_8, 0, false, null));
    return source;
  }

  /** Returns the start of the input, without the cost of finding its encoding. */
  public String glance(int size) {
    return length > 0 ? text(0, Math.min(size, length)) : decoder.glance(size);
  }

  /** Returns the start of the input as a format would decode it. */
  public String preview(int size, Framing assumed) {
    return length > 0 ? glance(size) : decoder.preview(size, assumed);
  }

  /** Says how the input's format lies in bytes. It must come before any text is read. */
  public void expect(Framing framing) {
    this.framing = framing;
  }

  /** Returns a view of the whole text. */
  public CharBuffer all() {
    reaches(Integer.MAX_VALUE);
    return CharBuffer.wrap(array, 0, length);
  }

  @Override
  protected boolean fill() {
    if (failure != null) {
      throw failure;
    }
    List<Decoded> games = decoder.next(framing);
    if (!games.isEmpty()) {
      checkSize(length);
      append(games);
    }
    return !games.isEmpty();
  }

  /** Decodes the first text, and returns whether there is any. */
  boolean hasText() {
    while (length == 0 && fill()) {}
    return length > 0;
  }

  private void append(List<Decoded> games) {
    games.forEach(this::append);
    isComplete = decoder.isAtEnd();
  }

  private void append(Decoded decoded) {
    CharBuffer text = decoded.text();
    if (text.hasRemaining() && text.get(0) == '\uFEFF' && decodings.isEmpty()) {
      text.position(1).compact().flip();
    }
    int end = length + text.remaining();
    if (array.length == 0) {
      array = text.array();
    } else {
      if (end > array.length) {
        array =
            Arrays.copyOf(
                array,
                (int)
                    Math.max(
                        end,
                        Math.min(2L * array.length, (long) limits.gameSize() + 3 * Decoder.CHUNK)));
      }
      text.get(array, length, text.remaining());
    }
    decodings.add(length, end, decoded);
    length = end;
  }

  /** Declares that the parser's next token starts a new game, and lets go of the text before it. */
  public void startGame(Parse<?> parse) {
    gameStart = parse.next().getStartIndex();
    decodings.forgetBefore(gameStart);
    if (gameStart > Decoder.CHUNK && gameStart > length / 2) {
      dropBefore(gameStart);
      parse.restartAt(0);
    }
  }

  private void dropBefore(int offset) {
    locator = locator.withOriginAt(offset, this);
    System.arraycopy(array, offset, array, 0, length - offset);
    length -= offset;
    gameStart = 0;
    decodings.forgetBefore(offset);
    decodings.shift(-offset);
  }

  /** Returns some places, from an offset on, at which the bytes showed the start of a game. */
  int[] framesFrom(int offset, int most) {
    try {
      for (int before = -1; failure == null && before < length && length < 2 * offset; ) {
        before = length;
        append(decoder.next(framing));
      }
    } catch (UncheckedIOException e) {
      failure = e;
    }
    return length < offset || decoder.hasCutInsideGame()
        ? new int[0]
        : decodings.startsFrom(offset, most);
  }

  /** Returns a copy of some of the text, as an input of its own. */
  Source excerpt(int start, int end) {
    Source excerpt = of(name, new byte[0], UTF_8, limits);
    excerpt.array = Arrays.copyOfRange(array, start, end);
    excerpt.length = end - start;
    excerpt.decodings.copy(decodings, start, end);
    return excerpt;
  }

  /** Moves the text before an offset to a source of its own, where its lines keep their numbers. */
  Source cutOff(int offset) {
    Source part = excerpt(0, offset);
    part.locator = locator.withOriginAt(0, part);
    dropBefore(offset);
    return part;
  }

  /** Lets go of the text once the last game has been read. */
  void release() {
    array = new char[0];
    length = 0;
  }

  int gameStart() {
    return gameStart;
  }

  /** Stops the reading if the current game is over the limit at {@code end}. */
  void checkSize(int end) {
    Optional<String> error = tooLarge(end);
    if (error.isPresent()) {
      throw new Refusal(gameStart, error.get());
    }
  }

  Optional<String> tooLarge(int end) {
    return decodings.bytesBetween(gameStart, end) <= limits.gameSize()
        ? Optional.empty()
        : Optional.of(pastSizeLimit());
  }

  /** Whether the text ends where it does because a game past the size limit follows. */
  boolean endsAtSizeLimit() {
    return decoder.hasStopped();
  }

  /** Stops the reading if the text ends at the size limit. */
  void checkEnd() {
    if (endsAtSizeLimit()) {
      throw new Refusal(length, pastSizeLimit());
    }
  }

  private String pastSizeLimit() {
    int bytes = limits.gameSize();
    return "the game is larger than the size limit of "
        + (bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : bytes + " bytes");
  }

  /** Reports any doubt about the current game's encoding, and returns that encoding. */
  Charset reportEncoding(int end, Problems problems) {
    return decodings.report(this, gameStart, end, problems);
  }

  Locator locator() {
    return locator;
  }

  public Limits limits() {
    return limits;
  }

  @Override
  public String getSourceName() {
    return name;
  }
}
