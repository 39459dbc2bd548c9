package io.github.kifukit.internal.decode;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Text, and how it was made of bytes.
 *
 * @param bytes how many bytes it was made of
 * @param replaced how many faults became U+FFFD
 * @param guessed whether the detector chose the charset
 * @param lacking a message about a charset or a library that the text needs and this Java lacks
 */
public record Decoded(
    CharBuffer text,
    int bytes,
    Charset charset,
    int replaced,
    boolean guessed,
    @Nullable String lacking) {
  /** The JDK copies ASCII in bulk only at the start of a call, so many calls beat a single one. */
  private static final int SLICE = 256;

  static Decoded whole(ByteBuffer bytes, Charset charset) {
    return of(bytes, charset, Integer.MAX_VALUE);
  }

  /**
   * Decodes bytes that are valid but for cut characters. A wrong charset leaves such faults too, so
   * they pass for cuts only where there are more than two whole characters to each.
   */
  static Optional<Decoded> ifValid(ByteBuffer bytes, Charset charset) {
    Decoded decoded = whole(bytes, charset);
    int faults = decoded.replaced;
    boolean isValid = faults == 0 || decoded.beyondAscii() - faults > 2L * faults;
    return isValid ? Optional.of(decoded) : Optional.empty();
  }

  /**
   * Decodes bytes, or stops early with a part of the text at the fault after {@code mostFaults}.
   */
  static Decoded of(ByteBuffer bytes, Charset charset, int mostFaults) {
    ByteBuffer input = bytes.slice();
    int total = input.limit();
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer text = CharBuffer.allocate(total * (int) Math.ceil(decoder.maxCharsPerByte()));
    int faults = 0;
    while (input.position() < total && faults <= mostFaults) {
      int end = Math.min(total, input.position() + SLICE);
      CoderResult result = decoder.decode(input.limit(end), text, end == total);
      if (result.isError()) {
        // An ASCII byte after a cut character may be syntax, so it is not replaced with it.
        int last = input.position() + result.length() - 1;
        boolean spared =
            result.length() > 1 && input.get(last) >= 0 && Encodings.extendsAscii(charset);
        input.position(spared ? last : last + 1);
        text.put('\uFFFD');
        faults++;
      }
    }
    return new Decoded(text.flip(), total, charset, faults, false, null);
  }

  /** Counts the characters that are not ASCII. */
  long beyondAscii() {
    return text.chars().filter(c -> c > 0x7F).count();
  }

  /** Returns the same with other doubts. */
  Decoded with(boolean isGuess, @Nullable String lacks) {
    return new Decoded(text, bytes, charset, replaced, isGuess, lacks);
  }
}
