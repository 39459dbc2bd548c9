package io.github.kifukit.game;

/**
 * A move that is kept as text: one of a game whose rules we do not know, or a Go move that names no
 * point.
 *
 * @param color the side that moves
 * @param value the move as it was written
 */
public record PlainMove(Color color, String value) implements Move {
  @Override
  public String notation() {
    return color.letter() + "[" + value + "]";
  }

  @Override
  public String toString() {
    return notation();
  }
}
