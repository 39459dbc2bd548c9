package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.Set;

/**
 * Stones of one color that are joined along the lines, and so are captured together.
 *
 * @param color whose they are
 * @param stones where they stand
 * @param liberties the empty points next to them
 */
public record Group(Color color, Set<Point> stones, Set<Point> liberties) {
  /** Copies the points. */
  public Group {
    stones = Set.copyOf(stones);
    liberties = Set.copyOf(liberties);
  }

  /** Whether one more move would capture the group. */
  public boolean isInAtari() {
    return liberties.size() == 1;
  }
}
