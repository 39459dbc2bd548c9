package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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

  /** The ids of the properties that add or remove stones. */
  public static final List<String> IDS = List.of("AB", "AW", "AE");

  /** Reads the set-up from a node's properties. */
  public static Setup of(List<Property> properties) {
    return new Setup(
        pointsOf(properties, "AB"),
        pointsOf(properties, "AW"),
        pointsOf(properties, "AE"),
        Property.first(properties, "PL").flatMap(Values::color));
  }

  /** Returns the points of one property, but for those that a later one names again. */
  private static List<Point> pointsOf(List<Property> properties, String id) {
    Set<Point> points = new LinkedHashSet<>();
    for (Property property : properties) {
      if (property.id().equals(id)) {
        points.addAll(Values.points(property.values()));
      } else if (!points.isEmpty() && IDS.contains(property.id())) {
        Values.points(property.values()).forEach(points::remove);
      }
    }
    return List.copyOf(points);
  }
}
