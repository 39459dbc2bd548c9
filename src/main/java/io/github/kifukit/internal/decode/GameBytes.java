package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * One game of an input, which any thread may decode.
 *
 * @param bytes none if the game is past the size limit
 * @param number its place in the input, from 1
 * @param line the line of the input in which it starts
 * @param column the column at which it starts
 * @param chosen the encoding that the caller or a byte order mark chose
 */
public record GameBytes(
    ByteBuffer bytes,
    Size size,
    int number,
    boolean isLast,
    int line,
    int column,
    @Nullable Charset chosen,
    @Nullable String declaration,
    Splitter splitter) {
  /** How a game compares with the size limit. */
  public enum Size {
    FITS,
    TOO_LARGE,
    /** So large that the search for its end was given up, and the rest of the input with it. */
    ENDLESS
  }

  /** Returns the game's text, without a byte order mark. */
  public Decoded decode() {
    // The bytes of a wide encoding have been turned into UTF-8.
    Decoded decoded =
        chosen != null
            ? Decoded.whole(bytes, Encodings.extendsAscii(chosen) ? chosen : UTF_8)
            : EncodingRule.decode(bytes, declaration, splitter.custom());
    ByteBuffer mended = splitter.mend(bytes, decoded.charset());
    Decoded result = mended.equals(bytes) ? decoded : Decoded.whole(mended, decoded.charset());
    CharBuffer text = result.text();
    if (text.hasRemaining() && text.get(0) == '\uFEFF') {
      text.position(1).compact().flip();
    }
    return new Decoded(
        text,
        decoded.bytes(),
        requireNonNullElse(chosen, decoded.charset()),
        result.replaced(),
        decoded.guessed(),
        decoded.lacking());
  }
}
