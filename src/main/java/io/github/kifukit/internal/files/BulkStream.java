package io.github.kifukit.internal.files;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads into arrays, and gives a single byte in the same way. */
abstract class BulkStream extends InputStream {
  @Override
  public abstract int read(byte[] bytes, int start, int length) throws IOException;

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }
}
