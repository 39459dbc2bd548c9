package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/** Text of another encoding, as UTF-8. What was no character there is none here either. */
final class Utf8Stream extends InputStream {
  private static final String HALF_A_CHARACTER = "\uDC00";
  private static final byte NO_CHARACTER = (byte) 0xFF;

  private final Reader reader;
  private final CharBuffer chars = CharBuffer.allocate(1 << 13);
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  Utf8Stream(InputStream stream, Charset charset) {
    reader =
        new InputStreamReader(
            stream,
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(HALF_A_CHARACTER));
  }

  static ByteBuffer encode(CharBuffer text) {
    return encode(text, true);
  }

  /** Unless the text {@code isAll}, the first half of a last character is left in it. */
  private static ByteBuffer encode(CharBuffer text, boolean isAll) {
    CharsetEncoder encoder = UTF_8.newEncoder();
    ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(3L * text.remaining(), 1 << 30));
    while (encoder.encode(text, bytes, isAll).isError()) {
      text.get();
      bytes.put(NO_CHARACTER);
    }
    if (isAll && text.hasRemaining()) {
      throw new IllegalArgumentException("a text may take 1 GiB; read a larger one from a stream");
    }
    return bytes.flip();
  }

  @Override
  public int read(byte[] array, int start, int length) throws IOException {
    while (!bytes.hasRemaining()) {
      if (reader.read(chars) < 0) {
        return -1;
      }
      bytes = encode(chars.flip(), false);
      chars.compact();
    }
    int count = Math.min(length, bytes.remaining());
    bytes.get(array, start, count);
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
