package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stones that are put on the board or taken off without being played. They capture nothing.
 *
 * @param black from {@code AB}
 * @param white from {@code AW}
 * @param emptied from {@code AE}
 * @param sideToMove from {@code PL}, or null
 */
public record Setup(
    List<Point> black, List<Point> white, List<Point> emptied, @Nullable Color sideToMove) {

  /** Reads the set-up from a node's properties. */
  public static Setup of(List<Property> properties) {
    return new Setup(
        Values.points(Property.valuesOf(properties, "AB")),
        Values.points(Property.valuesOf(properties, "AW")),
        Values.points(Property.valuesOf(properties, "AE")),
        Values.first(properties, "PL").flatMap(Values::color).orElse(null));
  }

  /** Changes a board accordingly. */
  public void applyTo(GoBoard board) {
    emptied.forEach(point -> board.put(point, null));
    black.forEach(point -> board.put(point, Color.BLACK));
    white.forEach(point -> board.put(point, Color.WHITE));
    if (sideToMove != null) {
      board.sideToMove(sideToMove);
    }
  }
}
