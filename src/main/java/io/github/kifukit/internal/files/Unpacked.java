package io.github.kifukit.internal.files;

import io.github.kifukit.internal.text.Libraries;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that come out of a decoder. Its failure is put into a user's words, and is final: asked
 * again, a decoder might go on with garbage.
 */
public final class Unpacked extends BulkStream {
  /** A failure that is in a user's words already. */
  public static class Failure extends IOException {
    private static final long serialVersionUID = 1;

    public Failure(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  /** The data ends early, as after a broken download. What came before the end is good. */
  public static final class CutShort extends Failure {
    private static final long serialVersionUID = 1;

    CutShort(@Nullable Throwable cause) {
      super("the archive is cut short", cause);
    }
  }

  private final InputStream decoder;
  private final LongSupplier decoded;
  private @Nullable IOException failure;

  Unpacked(InputStream decoder) {
    this(decoder, () -> 0);
  }

  /** With a count of the bytes decoded so far, those of a read that runs into a cut are kept. */
  Unpacked(InputStream decoder, LongSupplier decoded) {
    this.decoder = decoder;
    this.decoded = decoded;
  }

  /** Returns what a failure of Commons Compress or of a codec means to a user. */
  public static IOException explain(Throwable failure) {
    Throwable cause = failure;
    while (!(cause instanceof Failure)
        && cause.getCause() != null
        && !(cause instanceof LinkageError)) {
      cause = cause.getCause();
    }
    if (cause instanceof Failure
        || cause instanceof FileSystemException
        || cause instanceof InterruptedIOException) {
      return (IOException) cause;
    }
    // The libraries have no common types for these cases, only messages.
    String message = String.valueOf(cause.getMessage());
    String words = message.toLowerCase(Locale.ROOT);
    if (cause instanceof NoClassDefFoundError || words.contains("is not available")) {
      return new Failure("unpacking it " + Libraries.needed(cause), failure);
    } else if (cause instanceof OutOfMemoryError) {
      return new Failure("unpacking it needs more memory than Java has", failure);
    } else if (words.contains("checksum verification failed")) {
      return new Failure("it is damaged: its checksum is wrong", failure);
    } else if (words.contains("encrypt")) {
      return new Failure("it is encrypted", failure);
    } else if (cause instanceof EOFException
        || words.contains("truncated")
        || words.contains("unexpected end")
        || words.contains("nextheaderoffset is out of bounds")) {
      return new CutShort(failure);
    }
    return new Failure("it cannot be unpacked: " + message, failure);
  }

  @Override
  public int read(byte[] bytes, int start, int length) throws IOException {
    if (failure != null) {
      throw failure;
    }
    long before = decoded.getAsLong();
    try {
      return decoder.read(bytes, start, length);
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      failure = explain(e);
      if (failure instanceof CutShort && decoded.getAsLong() > before) {
        return (int) (decoded.getAsLong() - before);
      }
      throw failure;
    }
  }

  @Override
  public void close() throws IOException {
    decoder.close();
  }
}
