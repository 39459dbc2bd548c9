package io.github.kifukit.go;

/** Why the rules of Go forbid a move. */
public enum Violation {
  OFF_BOARD("the point is off the board"),
  OCCUPIED("a stone already stands there"),
  SUICIDE("it leaves its own stones without a liberty"),
  KO("it retakes a ko at once"),
  /** Only under rules that forbid more than the simple ko. */
  SUPERKO("it repeats an earlier position");

  private final String reason;

  Violation(String reason) {
    this.reason = reason;
  }

  /** Returns the reason in words, such as "it retakes a ko at once". */
  public String reason() {
    return reason;
  }
}
