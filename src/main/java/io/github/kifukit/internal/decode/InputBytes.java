package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The bytes of one input, which are handed over a game at a time. One thread uses it. */
public final class InputBytes {
  private final ByteWindow window;
  private final int sizeLimit;

  /** The caller's choice of an encoding, or that of a wide byte order mark. */
  private final @Nullable Charset chosen;

  private int games;
  private boolean hasNext = true;

  private InputBytes(ByteWindow window, @Nullable Charset chosen, int sizeLimit) {
    this.window = window;
    this.chosen = chosen;
    this.sizeLimit = sizeLimit;
  }

  public static InputBytes of(String text, int sizeLimit) {
    ByteBuffer bytes = Utf8Stream.encode(CharBuffer.wrap(text.toCharArray()));
    return new InputBytes(ByteWindow.of(bytes), UTF_8, sizeLimit);
  }

  public static InputBytes of(byte[] bytes, @Nullable Charset chosen, int sizeLimit) {
    Charset known = choice(chosen, bytes);
    return isWide(known)
        ? of(new ByteArrayInputStream(bytes), known, sizeLimit)
        : new InputBytes(new ByteWindow(bytes, 0, bytes.length, sizeLimit), known, sizeLimit);
  }

  /**
   * UTF-16 and UTF-32 are turned into UTF-8 on the way in, so that splitters find ASCII's signs.
   */
  public static InputBytes of(InputStream stream, @Nullable Charset chosen, int sizeLimit) {
    PushbackInputStream input = new PushbackInputStream(stream, Integer.BYTES);
    try {
      byte[] start = input.readNBytes(Integer.BYTES);
      input.unread(start);
      Charset known = choice(chosen, start);
      InputStream narrow = known != null && isWide(known) ? new Utf8Stream(input, known) : input;
      return new InputBytes(new ByteWindow(narrow, sizeLimit), known, sizeLimit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable Charset choice(@Nullable Charset chosen, byte[] bytes) {
    int start = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
    Charset marked =
        start == 0xFFFE0000 || start == 0xFEFF
            ? Charset.forName(start == 0xFEFF ? "UTF-32BE" : "UTF-32LE")
            : start >>> 16 == 0xFFFE ? UTF_16LE : start >>> 16 == 0xFEFF ? UTF_16BE : null;
    return marked != null && (chosen == null || marked.name().startsWith(chosen.name()))
        ? marked
        : chosen;
  }

  private static boolean isWide(@Nullable Charset charset) {
    return charset != null && !Encodings.extendsAscii(charset);
  }

  /** Returns the encoding that the window's bytes are known to have. */
  private @Nullable Charset known() {
    return isWide(chosen) ? UTF_8 : chosen;
  }

  /** Returns the first bytes as text, cheaply, for a look at ASCII or at shogi's own signs. */
  public String glance(int size) {
    ByteBuffer start = window.peek(size);
    // The last character may be cut.
    Decoded first = Decoded.of(start, requireNonNullElse(known(), UTF_8), 1);
    return (first.replaced() <= 1 ? first : Decoded.whole(start, Encodings.SHIFT_JIS))
        .text()
        .toString();
  }

  /** Returns the first bytes as the text that they are in a format, and leaves them unread. */
  public String preview(int size, Splitter splitter) {
    return new InputBytes(ByteWindow.of(window.peek(size)), known(), size).rest(splitter);
  }

  /** Returns the text of all the games that are left, of which none may be past the size limit. */
  public String rest(Splitter splitter) {
    StringBuilder text = new StringBuilder();
    while (hasNext) {
      text.append(next(splitter).decode().text().toString());
    }
    return text.toString();
  }

  /** Whether the games that are left take more bytes together than one game may. */
  public boolean isPastSizeLimit() {
    return window.peek(sizeLimit + 1).remaining() > sizeLimit;
  }

  /** Whether a game is left. An empty input counts as one game, which its reader then refuses. */
  public boolean hasNext() {
    return hasNext;
  }

  /** Returns the next game. All games of the input must be cut by the same splitter. */
  public GameBytes next(Splitter splitter) {
    int line = window.line();
    int column = window.column();
    Splitter.Cut cut = splitter.cut(window, known());
    hasNext = window.at(cut.end()) != ByteWindow.NONE;
    GameBytes.Size size =
        cut.end() <= sizeLimit
            ? GameBytes.Size.FITS
            : window.hasGivenUp() && !hasNext ? GameBytes.Size.ENDLESS : GameBytes.Size.TOO_LARGE;
    ByteBuffer bytes =
        size == GameBytes.Size.FITS ? window.peek(cut.end()) : ByteBuffer.allocate(0);
    Charset known = chosen == null && window.hasByteOrderMarkAt(0) ? UTF_8 : chosen;
    if (hasNext) {
      window.moveTo(cut.end());
    }
    return new GameBytes(
        bytes, size, ++games, !hasNext, line, column, known, cut.declaration(), splitter);
  }
}
