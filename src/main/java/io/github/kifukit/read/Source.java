package io.github.kifukit.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.driver.Characters;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The text of one input. It decodes a chunk at a time and lets go of games that have been read, so
 * a collection of any size needs only the memory of its largest game.
 */
public final class Source extends Characters {
  private static final int CHUNK = 1 << 20;

  private final String name;
  private final Limits limits;
  private final @Nullable Charset chosen;
  private final Decodings decodings = new Decodings();
  private @Nullable InputStream stream;
  private ByteBuffer undecoded;
  private @Nullable Encodings encodings;
  private Locator locator = new Locator(this);
  private int gameStart;
  private int chunkSize = CHUNK;

  private Source(
      String name,
      ByteBuffer bytes,
      @Nullable InputStream stream,
      @Nullable Charset chosen,
      Limits limits) {
    this.name = name;
    this.undecoded = bytes;
    this.stream = stream;
    this.chosen = chosen;
    this.limits = limits;
  }

  public static Source of(String name, byte[] bytes, @Nullable Charset chosen, Limits limits) {
    return new Source(name, ByteBuffer.wrap(bytes), null, chosen, limits);
  }

  public static Source of(
      String name, InputStream stream, @Nullable Charset chosen, Limits limits) {
    return new Source(name, ByteBuffer.allocate(0), stream, chosen, limits);
  }

  public static Source of(String name, String text, Limits limits) {
    Source source = new Source(name, ByteBuffer.allocate(0), null, UTF_8, limits);
    CharBuffer chars = CharBuffer.wrap(text.toCharArray());
    source.append(new Encodings.Decoded(chars, text.length(), UTF_8, Encodings.Basis.CERTAIN));
    return source;
  }

  /**
   * Returns the start of the input as either kind of format would decode it, to tell them apart.
   */
  public String preview(boolean shogi, int size) {
    if (length > 0) {
      return text(0, Math.min(size, length));
    }
    topUp();
    ByteBuffer start = undecoded.slice(undecoded.position(), Math.min(size, undecoded.remaining()));
    return new Encodings(chosen, shogi)
        .decode(start, start.remaining() == undecoded.remaining()).stream()
            .map(Encodings.Decoded::text)
            .collect(joining());
  }

  /** Must come before any text is read: shogi formats have a default encoding, and SGF has none. */
  public void expect(boolean shogi) {
    encodings = new Encodings(chosen, shogi);
  }

  /** Returns a view of the whole text. Bytes that are at hand are decoded in one piece. */
  public CharBuffer all() {
    chunkSize = Math.max(CHUNK, limits.gameSize());
    reaches(Integer.MAX_VALUE);
    return CharBuffer.wrap(array, 0, length);
  }

  @Override
  protected boolean fill() {
    topUp();
    if (!undecoded.hasRemaining()) {
      return false;
    }
    checkSize(length);
    ByteBuffer chunk =
        undecoded.slice(undecoded.position(), Math.min(undecoded.remaining(), chunkSize));
    boolean last = stream == null && chunk.remaining() == undecoded.remaining();
    for (Encodings.Decoded part : requireNonNull(encodings).decode(chunk, last)) {
      append(part);
    }
    undecoded.position(undecoded.position() + chunk.position());
    return true;
  }

  private void topUp() {
    if (stream == null || undecoded.remaining() >= CHUNK) {
      return;
    }
    try {
      byte[] more = stream.readNBytes(CHUNK);
      stream = more.length < CHUNK ? null : stream;
      undecoded =
          undecoded.hasRemaining()
              ? ByteBuffer.allocate(undecoded.remaining() + more.length)
                  .put(undecoded)
                  .put(more)
                  .flip()
              : ByteBuffer.wrap(more);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void append(Encodings.Decoded decoded) {
    CharBuffer text = decoded.text();
    if (decodings.isEmpty() && text.hasRemaining() && text.get(0) == '\uFEFF') {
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
                        end, Math.min(2L * array.length, (long) limits.gameSize() + 3 * CHUNK)));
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
    if (gameStart > CHUNK && gameStart > length / 2) {
      int dropped = gameStart;
      locator = locator.withOriginAt(dropped);
      System.arraycopy(array, dropped, array, 0, length - dropped);
      length -= dropped;
      gameStart = 0;
      decodings.shift(-dropped);
      parse.restartAt(0);
    }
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
        : Optional.of(
            "the game is larger than the size limit of "
                + size(limits.gameSize())
                + " (--max-size)");
  }

  private static String size(int bytes) {
    return bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : bytes + " bytes";
  }

  /** Warns of any doubt about the current game's encoding, and returns that encoding. */
  Charset reportEncoding(int end, Problems problems) {
    decodings.warnOfDoubt(this, gameStart, end, problems);
    return decodings.charsetBetween(gameStart, end);
  }

  /** Returns the encoding that the character at an offset was read in. */
  public Charset charsetAt(int offset) {
    return decodings.charsetAt(offset);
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
