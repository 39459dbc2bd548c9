package io.github.kifukit.problem;

import java.util.Locale;

/** What a record says of a line of a problem. */
public enum Verdict {
  RIGHT,
  WRONG,
  /** The record does not say. */
  UNSETTLED;

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
