package io.github.kifukit.internal.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Setup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.property.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes what a node's properties say of one point. A point has one stone, one shape, one owner
 * and one label, so each new one takes the place of the old, however that was spelled.
 */
public final class PointEdits {
  private PointEdits() {}

  /** Removes a point from the set-up. */
  public static List<Property> withoutStone(List<Property> properties, Point point) {
    return without(properties, Setup.IDS, point);
  }

  /** Adds to the set-up a point that it lacks: a stone, or with null an emptied point. */
  public static List<Property> withStone(
      List<Property> properties, Point point, @Nullable Color color) {
    String id = color == null ? "AE" : color == Color.BLACK ? "AB" : "AW";
    return PropertyLists.plus(properties, id, point.toString());
  }

  /** Gives a point a shape, or an owner if the shape is one of territory. */
  public static List<Property> withShape(List<Property> properties, Point point, Shape shape) {
    Predicate<Shape> isRival = other -> other.isTerritory() == shape.isTerritory();
    return PropertyLists.plus(
        withoutShapes(properties, point, isRival), shape.id(), point.toString());
  }

  /** Writes text on a point. */
  public static List<Property> withLabel(List<Property> properties, Point point, String text) {
    return PropertyLists.plus(withoutLabel(properties, point), "LB", point + ":" + text);
  }

  /** Removes the shape, the owner and the label of a point. */
  public static List<Property> withoutMarks(List<Property> properties, Point point) {
    return withoutLabel(withoutShapes(properties, point, shape -> true), point);
  }

  /** Replaces the old L with the values of LB that say the same. */
  public static List<Property> withLettersAsLabels(List<Property> properties) {
    List<String> labels = new ArrayList<>(Property.valuesOf(properties, "LB"));
    Drawings.letters(properties).forEach(each -> labels.add(each.point() + ":" + each.text()));
    return PropertyLists.with(PropertyLists.with(properties, "L", List.of()), "LB", labels);
  }

  private static List<Property> withoutShapes(
      List<Property> properties, Point point, Predicate<Shape> unwanted) {
    List<Shape> shapes = Arrays.stream(Shape.values()).filter(unwanted).toList();
    List<String> ids = new ArrayList<>(shapes.stream().map(Shape::id).toList());
    if (unwanted.test(Shape.CROSS)) {
      ids.add("M");
    }
    return withoutSekiyouMarks(
        without(properties, ids, point),
        point,
        symbol -> Drawings.shapeOf(symbol).filter(unwanted).isPresent());
  }

  private static List<Property> withoutLabel(List<Property> properties, Point point) {
    // The old L hands out letters by position, so that a gap in it would change the others.
    boolean isLettered = Values.points(Property.valuesOf(properties, "L")).contains(point);
    List<Property> rest =
        PropertyLists.change(
            isLettered ? withLettersAsLabels(properties) : properties,
            "LB",
            values ->
                values.stream()
                    .filter(value -> !value.split(":", 2)[0].strip().equals(point.toString()))
                    .toList());
    return withoutSekiyouMarks(rest, point, symbol -> Drawings.shapeOf(symbol).isEmpty());
  }

  /** An item of MK is a symbol and then a point. */
  private static List<Property> withoutSekiyouMarks(
      List<Property> properties, Point point, Predicate<String> unwantedSymbol) {
    List<String> items = new ArrayList<>(Values.commaList(Property.valuesOf(properties, "MK")));
    boolean changed =
        items.removeIf(
            item ->
                item.endsWith(point.toString())
                    && unwantedSymbol.test(item.substring(0, item.length() - 2)));
    List<String> values = items.isEmpty() ? items : List.of(String.join(",", items));
    return changed ? PropertyLists.with(properties, "MK", values) : properties;
  }

  private static List<Property> without(List<Property> properties, List<String> ids, Point point) {
    List<Property> rest = properties;
    for (String id : ids) {
      rest =
          PropertyLists.change(
              rest, id, values -> values.stream().flatMap(value -> without(value, point)).toList());
    }
    return rest;
  }

  /** A rectangle that holds the point falls apart into its other points. */
  private static Stream<String> without(String value, Point point) {
    return Rectangle.parse(value)
        .filter(rectangle -> rectangle.contains(point))
        .map(hit -> hit.points().stream().filter(each -> !each.equals(point)).map(Point::toString))
        .orElse(Stream.of(value));
  }
}
