package io.github.kifukit.internal.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Setup;
import io.github.kifukit.property.Values;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The properties that set up stones. They apply in file order. */
public final class Stones {
  private Stones() {}

  /** Whether a property adds or removes stones. */
  public static boolean isSetup(Property property) {
    return Setup.IDS.contains(property.id());
  }

  /** Whether any of a node's properties adds or removes stones. */
  public static boolean hasSetup(List<Property> properties) {
    return !properties.isEmpty() && properties.stream().anyMatch(Stones::isSetup);
  }

  /** Returns the set-up as text that is equal however its points were listed; empty if none. */
  public static String spelled(List<Property> properties) {
    if (!hasSetup(properties)) {
      return "";
    }
    Set<String> stones = new TreeSet<>();
    for (Property property : properties) {
      for (String value : isSetup(property) ? property.values() : List.<String>of()) {
        List<Point> points = Values.points(List.of(value));
        points.forEach(point -> stones.add(property.id() + point));
        if (points.isEmpty()) {
          stones.add(property.id() + value);
        }
      }
    }
    return String.join("]", stones);
  }

  /** Sets up a board as a node says. A rectangle is never spelled out as points. */
  public static void apply(List<Property> properties, GoBoard board) {
    for (int i = 0; i < properties.size(); i++) {
      Property property = properties.get(i);
      if (isSetup(property)) {
        for (String value : property.values()) {
          Rectangle.parse(value).ifPresent(points -> apply(property.id(), points, board));
        }
      } else if (property.id().equals("PL")) {
        Values.color(property.value()).ifPresent(board::sideToMove);
      }
    }
  }

  private static void apply(String id, Rectangle points, GoBoard board) {
    switch (id) {
      case "AB" -> board.put(points, Color.BLACK);
      case "AW" -> board.put(points, Color.WHITE);
      default -> board.clear(points);
    }
  }
}
