package io.github.kifukit.internal.decode;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Framing.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of one input into text, some whole games a call and each game on its own. A game
 * past the size limit is found while it is still bytes, before it costs any more memory.
 */
public final class Decoder {
  /** How many bytes are decoded at a time, unless one game has more. */
  public static final int CHUNK = 1 << 20;

  /** A smaller game is left to its reader to refuse, so that the rest is still read. */
  private final int largest;

  private @Nullable InputStream stream;
  private ByteBuffer bytes;
  private @Nullable Charset chosen;
  private @Nullable String declaration;
  private boolean atStart = true;
  private boolean stopped;
  private boolean cutInsideGame;

  /** Reads {@code bytes} and then {@code stream}, in the {@code chosen} charset if there is one. */
  public Decoder(
      byte[] bytes, @Nullable InputStream stream, @Nullable Charset chosen, int sizeLimit) {
    this.bytes = ByteBuffer.wrap(bytes);
    this.stream = stream;
    this.chosen = chosen;
    largest = Math.max(sizeLimit, CHUNK);
  }

  /** Returns the first bytes as text, cheaply, for a look at ASCII or at shogi's own signs. */
  public String glance(int size) {
    ByteBuffer start = window(size);
    // The window's end may cut a character.
    Decoded first = Decoded.of(start, chosen != null ? chosen : UTF_8, 1);
    return (first.replaced() <= 1 ? first : Decoded.whole(start, Encodings.SHIFT_JIS))
        .text()
        .toString();
  }

  /** Returns the first bytes as text in whatever encoding they have, and leaves them unread. */
  public String preview(int size, Framing framing) {
    ByteBuffer start = window(size);
    Frame first = framing.frames(start).get(0);
    return decode(start, first.declaration(), framing).text().toString();
  }

  /** Whether the next game is past the size limit, so that the input seems to end before it. */
  public boolean hasStopped() {
    return stopped;
  }

  /** Whether all of the input has been handed out. */
  public boolean isAtEnd() {
    return stream == null && !bytes.hasRemaining();
  }

  /** Whether some text was cut where a game had not ended, so that it may go on after the cut. */
  public boolean hasCutInsideGame() {
    return cutInsideGame;
  }

  /** Returns the text of the next games; none at the end of the input. */
  public List<Decoded> next(Framing framing) {
    for (int size = CHUNK; !stopped; size = size < largest / 2 ? 2 * size : largest + CHUNK) {
      ByteBuffer window = window(size);
      if (!window.hasRemaining()) {
        break;
      }
      boolean isAll = stream == null && window.limit() == bytes.remaining();
      Decoded plain = isAll && size == CHUNK ? asPlainUtf8(window, framing) : null;
      if (plain != null) {
        return take(window.limit(), List.of(plain));
      }
      List<Frame> frames = frames(window, framing, isAll);
      stopped = frames.isEmpty() ? size > largest : frames.get(0).end() > largest;
      if (!stopped && !frames.isEmpty()) {
        return decode(window, frames, framing);
      }
    }
    return take(bytes.remaining(), List.of());
  }

  /** Most input is UTF-8 throughout. Not cutting it gains a seventh of KIF and a quarter of SGF. */
  private @Nullable Decoded asPlainUtf8(ByteBuffer games, Framing framing) {
    Decoded utf8 = chosen == null && declaration == null ? Decoded.of(games, UTF_8, 0) : null;
    return utf8 == null || utf8.replaced() > 0 || framing.mayContradict(games, utf8) ? null : utf8;
  }

  /** Returns the frames that lie wholly in the window. */
  private List<Frame> frames(ByteBuffer window, Framing framing, boolean isAll) {
    List<Frame> frames =
        chosen == null || Encodings.extendsAscii(chosen)
            ? framing.frames(window)
            : wideFrames(window, framing, chosen);
    return isAll ? frames : frames.subList(0, frames.size() - 1);
  }

  /** Frames UTF-16 or UTF-32 by a copy with one byte for each unit, in which only ASCII is left. */
  private static List<Frame> wideFrames(ByteBuffer window, Framing framing, Charset charset) {
    int width = charset.name().contains("32") ? 4 : 2;
    ByteBuffer units =
        window.duplicate().order(charset.name().contains("LE") ? LITTLE_ENDIAN : BIG_ENDIAN);
    ByteBuffer narrow = ByteBuffer.allocate(window.limit() / width);
    while (narrow.hasRemaining()) {
      int unit = width == 4 ? units.getInt() : units.getChar();
      narrow.put((byte) (unit >>> 7 == 0 ? unit : '?'));
    }
    return framing.frames(narrow.flip()).stream()
        .map(
            frame ->
                new Frame(
                    frame.end() == narrow.limit() ? window.limit() : frame.end() * width,
                    null,
                    frame.endsInsideGame()))
        .toList();
  }

  private List<Decoded> decode(ByteBuffer window, List<Frame> frames, Framing framing) {
    List<Decoded> games = new ArrayList<>();
    int start = 0;
    for (Frame frame : frames) {
      if (frame.end() - start > largest) {
        break;
      }
      if (frame.declaration() != null || !framing.declaresForFile()) {
        declaration = frame.declaration();
      }
      games.add(decode(window.slice(start, frame.end() - start), declaration, framing));
      cutInsideGame |= frame.endsInsideGame();
      start = frame.end();
    }
    return take(start, games);
  }

  private Decoded decode(ByteBuffer game, @Nullable String declared, Framing framing) {
    Charset known = chosen == null && Framing.isByteOrderMark(game, 0) ? UTF_8 : chosen;
    Decoded decoded =
        known != null
            ? Decoded.whole(game, known)
            : EncodingRule.decode(game, declared, framing.custom());
    ByteBuffer mended = framing.mend(game, decoded.charset());
    Decoded again = mended.equals(game) ? decoded : Decoded.whole(mended, decoded.charset());
    return decoded.with(again.text(), again.replaced());
  }

  private List<Decoded> take(int count, List<Decoded> games) {
    bytes.position(bytes.position() + count);
    bytes = bytes.hasRemaining() ? bytes : ByteBuffer.allocate(0);
    return games;
  }

  /** Returns up to {@code size} of the bytes that are next. */
  private ByteBuffer window(int size) {
    if (stream != null && bytes.remaining() < size) {
      readMore(stream, Math.max(size, CHUNK));
    }
    if (atStart) {
      atStart = false;
      Charset marked = wideByteOrderMark();
      boolean agrees =
          marked != null && (chosen == null || marked.name().startsWith(chosen.name()));
      chosen = agrees ? marked : chosen;
    }
    return bytes.slice(bytes.position(), Math.min(size, bytes.remaining()));
  }

  private void readMore(InputStream input, int size) {
    try {
      if (bytes.hasRemaining()) {
        ByteBuffer larger = ByteBuffer.allocate(size).put(bytes);
        bytes = larger;
        int count = input.readNBytes(larger.array(), larger.position(), larger.remaining());
        larger.limit(larger.position() + count).position(0);
      } else {
        bytes = ByteBuffer.wrap(input.readNBytes(size));
      }
      stream = bytes.remaining() < size ? null : input;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable Charset wideByteOrderMark() {
    int start = bytes.remaining() < 4 ? 0 : bytes.getInt(0);
    if (start == 0xFFFE0000 || start == 0xFEFF) {
      return Charset.forName(start == 0xFEFF ? "UTF-32BE" : "UTF-32LE");
    }
    return start >>> 16 == 0xFFFE ? UTF_16LE : start >>> 16 == 0xFEFF ? UTF_16BE : null;
  }
}
