package io.github.kifukit.game;

/** One of the two sides. In shogi, sente and shitate are black. */
public enum Color {
  BLACK,
  WHITE;

  /** Returns the other side. */
  public Color opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** Returns 1 or -1, the factor that turns a score from black's view to this side's, and back. */
  public int sign() {
    return this == BLACK ? 1 : -1;
  }

  /** Returns {@code B} or {@code W}. */
  public String letter() {
    return this == BLACK ? "B" : "W";
  }

  /** Returns {@code black} or {@code white}. */
  @Override
  public String toString() {
    return this == BLACK ? "black" : "white";
  }
}
