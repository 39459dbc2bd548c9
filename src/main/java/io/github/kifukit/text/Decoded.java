package io.github.kifukit.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * Text, and how it was made of bytes.
 *
 * @param bytes how many bytes it was made of
 * @param replaced whether some of them were no character, and became U+FFFD
 * @param guessed whether the detector chose the charset
 * @param unknownCharset the name of a declared charset that this Java lacks, if the text needed it
 */
public record Decoded(
    CharBuffer text,
    int bytes,
    Charset charset,
    boolean replaced,
    boolean guessed,
    @Nullable String unknownCharset) {
  /** The JDK copies ASCII in bulk only at the start of a call, so many calls beat a single one. */
  private static final int SLICE = 256;

  /** A stray byte counts as this much damage, and a byte of a character cut short as 1. */
  private static final int STRAY_BYTE = 8;

  /** Returns text that needed no decoding. */
  public static Decoded of(String text) {
    return new Decoded(
        CharBuffer.wrap(text.toCharArray()), text.length(), UTF_8, false, false, null);
  }

  /** Returns the text if every byte is valid in the charset. */
  static @Nullable Decoded ifValid(ByteBuffer bytes, Charset charset) {
    ByteBuffer input = bytes.slice();
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer text = roomFor(input, decoder);
    int total = input.limit();
    for (int end = 0; end < total; ) {
      end = Math.min(total, end + SLICE);
      if (decoder.decode(input.limit(end), text, end == total).isError()) {
        return null;
      }
    }
    return new Decoded(text.flip(), total, charset, false, false, null);
  }

  /** Returns the text if the bytes are valid in the charset, but for a little damage. */
  static @Nullable Decoded ifFits(ByteBuffer bytes, Charset charset) {
    int beyondAscii = 0;
    for (int i = bytes.position(); i < bytes.limit(); i++) {
      beyondAscii += bytes.get(i) >>> 31;
    }
    return decode(bytes, charset, Math.max(0, beyondAscii - 1) / 2);
  }

  /** Returns the text, with U+FFFD for whatever is not valid in the charset. */
  static Decoded replacing(ByteBuffer bytes, Charset charset) {
    Decoded valid = ifValid(bytes, charset);
    return valid != null ? valid : requireNonNull(decode(bytes, charset, Long.MAX_VALUE));
  }

  private static @Nullable Decoded decode(ByteBuffer bytes, Charset charset, long mostDamage) {
    ByteBuffer input = bytes.slice();
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer text = roomFor(input, decoder);
    boolean sparesAscii = Encodings.extendsAscii(charset);
    long damage = 0;
    CoderResult result = decoder.decode(input, text, true);
    while (result.isError()) {
      // An ASCII byte after a broken character may be syntax, so it is never replaced with it.
      int start = input.position();
      int end = start + 1;
      while (end < start + result.length() && (input.get(end) < 0 || !sparesAscii)) {
        end++;
      }
      boolean isCut =
          (end == input.limit() || isAfterText(input.get(end))) && starts(input, end, charset);
      damage += (long) (end - start) * (isCut ? 1 : STRAY_BYTE);
      if (damage > mostDamage) {
        return null;
      }
      input.position(end);
      text.put('\uFFFD');
      result = decoder.decode(input, text, true);
    }
    return new Decoded(text.flip(), input.limit(), charset, damage > 0, false, null);
  }

  private static boolean isAfterText(byte next) {
    return next >= 0 && !Character.isLetter(next);
  }

  /** Whether the bytes up to {@code end} could be the start of a character. */
  private static boolean starts(ByteBuffer input, int end, Charset charset) {
    return charset
        .newDecoder()
        .decode(input.duplicate().limit(end), CharBuffer.allocate(2), false)
        .isUnderflow();
  }

  private static CharBuffer roomFor(ByteBuffer input, CharsetDecoder decoder) {
    return CharBuffer.allocate(
        (int) Math.ceil(input.remaining() * Math.max(1.0, decoder.maxCharsPerByte())));
  }

  /** For UTF-8, in which every other character takes several bytes. */
  boolean isAscii() {
    return text.length() == bytes;
  }

  /** Returns how the text was made, and lets go of the text itself. */
  public Decoded withoutText() {
    return new Decoded(CharBuffer.allocate(0), bytes, charset, replaced, guessed, unknownCharset);
  }

  Decoded asGuess() {
    return new Decoded(text, bytes, charset, replaced, true, unknownCharset);
  }

  Decoded lacking(String name) {
    return new Decoded(text, bytes, charset, replaced, guessed, name);
  }

  /** Returns this with the text of the same bytes, after their format has mended them. */
  Decoded mended(ByteBuffer mended) {
    Decoded again = replacing(mended, charset);
    return new Decoded(again.text, bytes, charset, again.replaced, guessed, unknownCharset);
  }
}
