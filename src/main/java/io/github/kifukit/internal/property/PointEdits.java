package io.github.kifukit.internal.property;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Setup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.property.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

  /** Replaces the old L, M and view by corners with what says the same in FF[4]. */
  public static List<Property> withoutOldMarkup(
      List<Property> old, GoPositionView board, boolean viewsByCorners) {
    List<Property> properties = withLettersAsLabels(old);
    Map<String, List<String>> points =
        Drawings.oldMarks(old, board).stream()
            .collect(
                groupingBy(
                    mark -> mark.shape().id(),
                    TreeMap::new,
                    mapping(mark -> mark.point().toString(), toList())));
    for (Map.Entry<String, List<String>> shape : points.entrySet()) {
      properties =
          PropertyLists.plus(properties, shape.getKey(), shape.getValue().toArray(String[]::new));
    }
    properties =
        PropertyLists.change(properties, "VW", view -> Drawings.view(view, viewsByCorners));
    return PropertyLists.with(properties, "M", List.of());
  }

  /** Replaces the old L with the values of LB that say the same. */
  private static List<Property> withLettersAsLabels(List<Property> properties) {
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
        without(properties, ids, point), point, mark -> mark.shape().filter(unwanted).isPresent());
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
    return withoutSekiyouMarks(rest, point, mark -> mark.shape().isEmpty());
  }

  private static List<Property> withoutSekiyouMarks(
      List<Property> properties, Point point, Predicate<SekiyouMark> unwanted) {
    List<String> items = new ArrayList<>(Values.commaList(Property.valuesOf(properties, "MK")));
    boolean changed =
        items.removeIf(
            item ->
                SekiyouMark.parse(item)
                    .filter(unwanted.and(mark -> mark.point().equals(point)))
                    .isPresent());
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
