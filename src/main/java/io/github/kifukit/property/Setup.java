package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.internal.property.Stones;
import java.util.List;
import java.util.Optional;

/**
 * Stones that are put on the board or taken off without being played. They capture nothing. Where a
 * node names a point twice, the property that comes later in the file wins.
 *
 * @param black from {@code AB}
 * @param white from {@code AW}
 * @param emptied from {@code AE}
 * @param sideToMove from {@code PL}
 */
public record Setup(
    List<Point> black, List<Point> white, List<Point> emptied, Optional<Color> sideToMove) {

  /** Reads the set-up from a node's properties. */
  public static Setup of(List<Property> properties) {
    return new Setup(
        Stones.pointsOf(properties, "AB"),
        Stones.pointsOf(properties, "AW"),
        Stones.pointsOf(properties, "AE"),
        PropertyLists.first(properties, "PL").flatMap(Values::color));
  }
}
