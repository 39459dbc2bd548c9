package io.github.kifukit.internal.match;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Square;

/** The side that a condition speaks of. */
public enum Whose {
  OWN,
  OPPONENT,
  BLACK,
  WHITE;

  /** Whether this is the same side for either player. */
  public boolean isFixed() {
    return this == BLACK || this == WHITE;
  }

  Color side(Color player) {
    return switch (this) {
      case OWN -> player;
      case OPPONENT -> player.opponent();
      case BLACK -> Color.BLACK;
      case WHITE -> Color.WHITE;
    };
  }

  /** Squares are seen from the player's side of the board, unless the side is fixed. */
  Square square(Square written, Color player) {
    return isFixed() || player == Color.BLACK ? written : turned(written);
  }

  /** Returns a square as it is seen from the other side of the board. */
  public static Square turned(Square square) {
    return Square.of(10 - square.file(), 10 - square.rank());
  }
}
