package io.github.kifukit.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.text.Encodings;
import io.github.kifukit.text.Terminal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The text that a template produces, kept as UTF-8. Encoding the many short pieces as they come is
 * faster than collecting them in a StringBuilder first.
 */
public final class Output implements Appendable {
  /** A call of an emitter. */
  public interface Rendering {
    void into(Appendable out) throws IOException;
  }

  private static final int BUFFER = 1 << 16;

  /** Most records fit, and so cost no new buffer. */
  private static final ThreadLocal<byte[]> SCRATCH =
      ThreadLocal.withInitial(() -> new byte[BUFFER]);

  private byte[] bytes = SCRATCH.get();
  private int length;

  /** The buffers before this one. Chaining them spares a huge record the copies of growing. */
  private final List<ByteBuffer> full = new ArrayList<>(0);

  private Output(Rendering rendering) {
    try {
      rendering.into(this);
    } catch (IOException e) {
      throw new AssertionError("writing to memory does no I/O", e);
    }
  }

  public static String text(Rendering rendering) {
    return new String(utf8(rendering), UTF_8);
  }

  public static byte[] utf8(Rendering rendering) {
    Output output = new Output(rendering);
    if (output.full.isEmpty()) {
      return Arrays.copyOf(output.bytes, output.length);
    }
    output.full.add(ByteBuffer.wrap(output.bytes, 0, output.length));
    ByteBuffer whole =
        ByteBuffer.allocate(
            Math.toIntExact(output.full.stream().mapToLong(ByteBuffer::remaining).sum()));
    output.full.forEach(whole::put);
    return whole.array();
  }

  @Override
  public Output append(@Nullable CharSequence sequence) {
    String text = String.valueOf(sequence);
    int count = text.length();
    // A constant count lets the compiler unroll the copy: of a sign, two digits, or a Go move.
    if (count == 1
        ? copyAscii(text, 1)
        : count == 5 ? copyAscii(text, 5) : count == 2 ? copyAscii(text, 2) : count == 0) {
      return this;
    }
    if (bytes.length - length < 3L * count) {
      grow(3L * count);
    }
    byte[] out = bytes;
    int end = length;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(i);
      if (c < 0x80) {
        out[end++] = (byte) c;
      } else if (c < 0x800) {
        out[end++] = (byte) (0xC0 | c >> 6);
        out[end++] = (byte) (0x80 | (c & 0x3F));
      } else if (!Character.isSurrogate(c)) {
        out[end++] = (byte) (0xE0 | c >> 12);
        out[end++] = (byte) (0x80 | (c >> 6 & 0x3F));
        out[end++] = (byte) (0x80 | (c & 0x3F));
      } else {
        int pair = text.codePointAt(i++);
        if (pair == c) {
          throw lacking(UTF_8, c);
        }
        out[end++] = (byte) (0xF0 | pair >> 18);
        out[end++] = (byte) (0x80 | (pair >> 12 & 0x3F));
        out[end++] = (byte) (0x80 | (pair >> 6 & 0x3F));
        out[end++] = (byte) (0x80 | (pair & 0x3F));
      }
    }
    length = end;
    return this;
  }

  private boolean copyAscii(String text, int count) {
    byte[] out = bytes;
    int end = length;
    if (out.length - end < count) {
      return false;
    }
    int seen = 0;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(i);
      seen |= c;
      out[end + i] = (byte) c;
    }
    length = seen < 0x80 ? end + count : end;
    return seen < 0x80;
  }

  private void grow(long room) {
    full.add(ByteBuffer.wrap(bytes, 0, length));
    bytes = new byte[Math.toIntExact(Math.max(BUFFER, room))];
    length = 0;
  }

  @Override
  public Output append(@Nullable CharSequence text, int start, int end) {
    return append(String.valueOf(text).substring(start, end));
  }

  @Override
  public Output append(char c) {
    return append(String.valueOf(c));
  }

  /** Refuses a character that the charset lacks, or that would read back as another. */
  public static byte[] encode(String wanted, Charset charset) {
    byte[] encoded = wanted.getBytes(charset);
    String kept = new String(encoded, charset);
    if (!kept.equals(wanted)) {
      int index = Arrays.mismatch(wanted.toCharArray(), kept.toCharArray());
      throw lacking(charset, wanted.codePointAt(Math.min(index, wanted.length() - 1)));
    }
    return encoded;
  }

  private static WriteException lacking(Charset charset, int codePoint) {

    return new WriteException(
        String.format(
            Locale.ROOT,
            "%s has no character %s (U+%04X)",
            Encodings.nameOf(charset),
            Terminal.printable(Character.toString(codePoint)),
            codePoint));
  }
}
