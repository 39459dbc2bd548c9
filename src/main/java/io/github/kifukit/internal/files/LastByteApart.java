package io.github.kifukit.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;

/**
 * Gives the last byte of a stream in a read of its own. The decoder for Zstandard misses that a
 * frame is cut short if it has read all of it together with the end of the frame before.
 */
final class LastByteApart extends BulkStream {
  private final BufferedInputStream source;

  LastByteApart(BufferedInputStream source) {
    this.source = source;
  }

  @Override
  public int read(byte[] bytes, int start, int length) throws IOException {
    source.mark(length + 1);
    int count = source.read(bytes, start, length);
    if (count <= 1) {
      return count;
    }
    source.reset();
    return source.readNBytes(bytes, start, count - 1);
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
