package io.github.kifukit.diagnostic;

/** A record was refused, because the format or the encoding would turn it into another game. */
public final class WriteException extends KifuException {
  private static final long serialVersionUID = 1;

  /** Takes the reason for the refusal. */
  public WriteException(String message) {
    super(message);
  }
}
