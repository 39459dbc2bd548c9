package io.github.kifukit.diagnostic;

/** A record could not be read or written because of what it holds. */
public abstract sealed class KifuException extends RuntimeException
    permits ReadException, WriteException {
  private static final long serialVersionUID = 1;

  KifuException(String message) {
    super(message);
  }
}
