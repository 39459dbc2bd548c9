package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;

/** Stops the reading of a game, such as at a limit. It reaches users as a diagnostic. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Kind kind;
  private final int offset;

  public Refusal(Kind kind, int offset, String message) {
    super(message, null, false, false);
    this.kind = kind;
    this.offset = offset;
  }

  public Kind kind() {
    return kind;
  }

  public int offset() {
    return offset;
  }
}
