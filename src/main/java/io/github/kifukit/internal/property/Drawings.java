package io.github.kifukit.internal.property;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Markup.Label;
import io.github.kifukit.property.Markup.Mark;
import io.github.kifukit.property.Markup.Segment;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Shape;
import io.github.kifukit.property.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the markup of a node from its properties. */
public final class Drawings {
  private static final Set<String> IDS =
      Stream.concat(
              Stream.of(Shape.values()).map(Shape::id), Stream.of("M", "MK", "LB", "L", "LN", "AR"))
          .collect(toSet());

  private Drawings() {}

  /** Whether a node draws anything of its own. Servers' games have clocks in every node. */
  public static boolean areIn(List<Property> properties) {
    for (int i = 0; i < properties.size(); i++) {
      if (IDS.contains(properties.get(i).id())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Reads the markup of a node.
   *
   * @param properties the node's own
   * @param inherited what is in force at the node
   * @param board decides what the old {@code M} draws
   * @param viewsByCorners whether two points in {@code VW} are the corners of a rectangle
   */
  public static Markup read(
      List<Property> properties,
      Inherited inherited,
      GoPositionView board,
      boolean viewsByCorners) {
    List<Mark> marks = new ArrayList<>();
    for (Shape shape : Shape.values()) {
      Values.points(Property.valuesOf(properties, shape.id()))
          .forEach(point -> marks.add(new Mark(shape, point)));
    }
    marks.addAll(oldMarks(properties, board));
    List<Label> labels = labels(properties);
    for (String item : Values.commaList(Property.valuesOf(properties, "MK"))) {
      SekiyouMark.parse(item)
          .filter(mark -> !mark.symbol().isEmpty())
          .ifPresent(mark -> add(mark, marks, labels));
    }

    return new Markup(
        List.copyOf(marks),
        List.copyOf(labels),
        segments(properties, "LN"),
        segments(properties, "AR"),
        Values.points(inherited.dimmed()),
        Values.points(view(inherited.view(), viewsByCorners)));
  }

  /** The old M draws a triangle on a stone, and else a cross. */
  static List<Mark> oldMarks(List<Property> properties, GoPositionView board) {
    return Values.points(Property.valuesOf(properties, "M")).stream()
        .map(
            point ->
                new Mark(board.stoneAt(point).isPresent() ? Shape.TRIANGLE : Shape.CROSS, point))
        .toList();
  }

  /** Returns the values of VW as FF[4] spells them. */
  static List<String> view(List<String> values, boolean viewsByCorners) {
    return viewsByCorners && values.size() == 2 ? List.of(String.join(":", values)) : values;
  }

  private static List<Label> labels(List<Property> properties) {
    List<Label> labels = new ArrayList<>();
    for (String value : Property.valuesOf(properties, "LB")) {
      String[] parts = value.split(":", 2);
      if (parts.length == 2) {
        Point.parse(parts[0].strip())
            .ifPresent(point -> labels.add(new Label(point, Values.simpleText(parts[1]))));
      }
    }
    labels.addAll(letters(properties));
    return labels;
  }

  /** The old L gives its points the letters from A on. */
  static List<Label> letters(List<Property> properties) {
    List<Label> labels = new ArrayList<>();
    List<Point> lettered = Values.points(Property.valuesOf(properties, "L"));
    for (int i = 0; i < lettered.size(); i++) {
      labels.add(new Label(lettered.get(i), Character.toString('A' + i % 26)));
    }
    return labels;
  }

  private static void add(SekiyouMark mark, List<Mark> marks, List<Label> labels) {
    mark.shape()
        .ifPresentOrElse(
            shape -> marks.add(new Mark(shape, mark.point())),
            () -> labels.add(new Label(mark.point(), mark.symbol())));
  }

  private static List<Segment> segments(List<Property> properties, String id) {
    return Property.valuesOf(properties, id).stream()
        .flatMap(value -> segment(value).stream())
        .toList();
  }

  private static Optional<Segment> segment(String value) {
    String[] ends = value.split(":", 2);
    return ends.length < 2
        ? Optional.empty()
        : Point.parse(ends[0].strip())
            .flatMap(from -> Point.parse(ends[1].strip()).map(to -> new Segment(from, to)));
  }
}
