package io.github.kifukit.internal.read;

/** Stops the reading of a game, such as at a limit. It reaches users as a diagnostic. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int offset;

  public Refusal(int offset, String message) {
    super(message, null, false, false);
    this.offset = offset;
  }

  public int offset() {
    return offset;
  }
}
