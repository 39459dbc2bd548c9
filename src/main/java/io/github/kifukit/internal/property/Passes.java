package io.github.kifukit.internal.property;

import io.github.kifukit.go.BoardSize;

/** The spellings of a pass in Go. */
public final class Passes {
  private Passes() {}

  /** Whether a move's value is a pass. The old {@code tt} is a point on boards beyond 19 lines. */
  public static boolean isPass(String value, BoardSize size) {
    return value.isBlank()
        || value.equalsIgnoreCase("pass")
        || (value.equals("tt") && Math.max(size.columns(), size.rows()) <= 19);
  }
}
