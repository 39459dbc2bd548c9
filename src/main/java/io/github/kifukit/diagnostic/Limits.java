package io.github.kifukit.diagnostic;

import java.io.Serializable;

/**
 * How much a reader takes before it refuses a game.
 *
 * @param gameSize the size of one game, in bytes
 * @param nesting how many variations may be open inside each other
 * @param diagnostics how many warnings, and how many errors, are reported for one game
 */
public record Limits(int gameSize, int nesting, int diagnostics) implements Serializable {
  /** 64 MiB a game, 100,000 levels of nesting and 100 diagnostics. */
  public static final Limits DEFAULT = new Limits(64 << 20, 100_000, 100);

  /** Checks that every limit is positive, and the size at most 1 GiB. */
  public Limits {
    if (gameSize < 1 || gameSize > 1 << 30 || nesting < 1 || diagnostics < 1) {
      throw new IllegalArgumentException("limits must be positive, and a game at most 1 GiB");
    }
  }

  /** Returns these limits with another game size. */
  public Limits withGameSize(int bytes) {
    return new Limits(bytes, nesting, diagnostics);
  }

  /** Returns these limits with another depth of nesting. */
  public Limits withNesting(int levels) {
    return new Limits(gameSize, levels, diagnostics);
  }

  /** Returns these limits with another number of diagnostics. */
  public Limits withDiagnostics(int count) {
    return new Limits(gameSize, nesting, count);
  }
}
