package io.github.kifukit.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/**
 * The unpacked bytes of all the streams in a compressed file. Parallel compressors, and cat, write
 * several, and the tar of macOS pads one with zeros, which Commons Compress would take for damage.
 */
final class JoinedStreams extends BulkStream {
  private final String codec;
  private final BufferedInputStream packed;
  private InputStream current;

  private JoinedStreams(String codec, BufferedInputStream packed) throws IOException {
    this.codec = codec;
    this.packed = packed;
    current = openStream(codec, packed);
  }

  static InputStream open(String codec, BufferedInputStream packed) throws IOException {
    return new Unpacked(new JoinedStreams(codec, packed));
  }

  private static InputStream openStream(String codec, BufferedInputStream packed)
      throws IOException {
    InputStream source =
        codec.equals(CompressorStreamFactory.ZSTANDARD) ? new LastByteApart(packed) : packed;
    CompressorInputStream decoder =
        new CompressorStreamFactory().createCompressorInputStream(codec, source);
    return new Unpacked(decoder, decoder::getBytesRead);
  }

  /** Skips zeros, and returns whether anything else follows them. */
  static boolean goesOnAfterZeros(BufferedInputStream bytes) throws IOException {
    int next;
    do {
      bytes.mark(1);
      next = bytes.read();
    } while (next == 0);
    bytes.reset();
    return next > 0;
  }

  @Override
  public int read(byte[] bytes, int start, int length) throws IOException {
    int count;
    while ((count = current.read(bytes, start, length)) < 0 && goesOnAfterZeros(packed)) {
      try {
        // The stream before stays open, because closing it would close the file.
        current = openStream(codec, packed);
      } catch (IOException e) {
        throw Unpacked.explain(e) instanceof Unpacked.CutShort cut
            ? cut
            : new Unpacked.Failure("it is damaged after the end of a compressed stream", e);
      }
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    current.close();
  }
}
