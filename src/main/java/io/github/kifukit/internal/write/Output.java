package io.github.kifukit.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text that a template produces, kept as UTF-8. Encoding the many short pieces as they come is
 * faster than collecting them in a StringBuilder first.
 */
public final class Output implements Appendable {
  private static final int BUFFER = 1 << 17;
  private static final int GO_MOVE = "B[pd]".length();

  /** Writes to an output, as a template does with its view. */
  @FunctionalInterface
  public interface Text {
    void writeTo(Output out) throws IOException;
  }

  /**
   * Most records and pages fit, even with an engine's line at each move, and so cost no new buffer.
   * A thread has several, since a picture is drawn while its page is written.
   */
  private static final ThreadLocal<Deque<byte[]>> SPARE = ThreadLocal.withInitial(ArrayDeque::new);

  private byte[] bytes;
  private int length;

  /** The buffers before this one. Chaining them spares a huge record the copies of growing. */
  private final List<ByteBuffer> full = new ArrayList<>(0);

  /** Takes each full buffer instead, if the text is not kept. */
  private final @Nullable OutputStream stream;

  private Output(byte[] bytes, @Nullable OutputStream stream) {
    this.bytes = bytes;
    this.stream = stream;
  }

  /** Returns all of a text. */
  public static byte[] utf8(Text text) {
    try {
      return write(text, null);
    } catch (IOException e) {
      throw new AssertionError("writing to memory does no I/O", e);
    }
  }

  /** Hands a text to a stream, a buffer at a time. */
  public static void utf8(Text text, OutputStream stream) throws IOException {
    try {
      write(text, stream);
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Returns what no stream has taken. */
  private static byte[] write(Text text, @Nullable OutputStream stream) throws IOException {
    Deque<byte[]> spare = SPARE.get();
    byte[] buffer = spare.isEmpty() ? new byte[BUFFER] : spare.pop();
    Output output = new Output(buffer, stream);
    text.writeTo(output);
    if (stream != null) {
      output.flush(stream);
    }
    byte[] rest = output.toBytes();
    spare.push(buffer);
    return rest;
  }

  /** Adds text that is encoded already. */
  public void appendUtf8(byte[] text) {
    if (bytes.length - length < text.length) {
      grow(text.length);
    }
    System.arraycopy(text, 0, bytes, length, text.length);
    length += text.length;
  }

  private void flush(OutputStream stream) {
    try {
      stream.write(bytes, 0, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    length = 0;
  }

  private byte[] toBytes() {
    if (full.isEmpty()) {
      return Arrays.copyOf(bytes, length);
    }
    full.add(ByteBuffer.wrap(bytes, 0, length));
    ByteBuffer whole =
        ByteBuffer.allocate(Math.toIntExact(full.stream().mapToLong(ByteBuffer::remaining).sum()));
    full.forEach(whole::put);
    return whole.array();
  }

  /** Stays small, so that the JIT compiler makes a single store of each sign in a template. */
  @Override
  public Output append(@Nullable CharSequence piece) {
    String text = piece instanceof String whole ? whole : String.valueOf(piece);
    if (text.length() != 1 || !copyAscii(text.charAt(0))) {
      encode(text);
    }
    return this;
  }

  @Override
  public Output append(@Nullable CharSequence text, int start, int end) {
    return append(String.valueOf(text).substring(start, end));
  }

  @Override
  public Output append(char c) {
    return append(String.valueOf(c));
  }

  private boolean copyAscii(char c) {
    if (c >= 0x80 || length >= bytes.length) {
      return false;
    }
    bytes[length++] = (byte) c;
    return true;
  }

  /** A constant count lets the compiler unroll the copy. */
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

  private void encode(String text) {
    int count = text.length();
    // Most numbers, points and ids have two characters.
    if (count == 2
        ? copyAscii(text, 2)
        : count == GO_MOVE ? copyAscii(text, GO_MOVE) : count == 0) {
      return;
    }
    if (bytes.length - length < 3L * count) {
      grow(3L * count);
    }
    byte[] out = bytes;
    int end = length;
    int i = 0;
    // Text that is all ASCII never leaves this simpler loop.
    for (; i < count; i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        break;
      }
      out[end + i] = (byte) c;
    }
    for (end += i; i < count; i++) {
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
          throw Encoder.lacking(UTF_8, c);
        }
        out[end++] = (byte) (0xF0 | pair >> 18);
        out[end++] = (byte) (0x80 | (pair >> 12 & 0x3F));
        out[end++] = (byte) (0x80 | (pair >> 6 & 0x3F));
        out[end++] = (byte) (0x80 | (pair & 0x3F));
      }
    }
    length = end;
  }

  private void grow(long room) {
    if (stream == null) {
      full.add(ByteBuffer.wrap(bytes, 0, length));
    } else {
      flush(stream);
    }
    if (stream == null || bytes.length < room) {
      bytes = new byte[Math.toIntExact(Math.max(BUFFER, room))];
    }
    length = 0;
  }
}
