package io.github.kifukit.property;

import io.github.kifukit.go.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What is drawn on the board at a node.
 *
 * @param marks shapes, from their own properties, Sekiyou's {@code MK} and the old {@code M}
 * @param labels from {@code LB}, the old {@code L}, and characters in {@code MK} that are no shape
 * @param lines from {@code LN}
 * @param arrows from {@code AR}
 * @param dimmed from the nearest {@code DD} at or above the node
 * @param view from the nearest {@code VW} at or above the node; empty for the whole board
 */
public record Markup(
    List<Mark> marks,
    List<Label> labels,
    List<Segment> lines,
    List<Segment> arrows,
    List<Point> dimmed,
    List<Point> view) {

  /**
   * A shape on a point.
   *
   * @param shape what is drawn
   * @param point where
   */
  public record Mark(Shape shape, Point point) {}

  /**
   * Text on a point.
   *
   * @param point where
   * @param text one line, usually a letter or two
   */
  public record Label(Point point, String text) {}

  /**
   * A line or an arrow.
   *
   * @param from its start
   * @param to its end, where an arrow has its head
   */
  public record Segment(Point from, Point to) {}

  /**
   * Reads the markup of a node.
   *
   * @param properties the node's own
   * @param inherited gives the nearest values of an id at or above the node
   * @param hasStone decides what the old {@code M} draws: a triangle on a stone, else a cross
   * @param beforeFf4 whether two points in {@code VW} are the corners of a rectangle
   */
  public static Markup of(
      List<Property> properties,
      Function<String, List<String>> inherited,
      Predicate<Point> hasStone,
      boolean beforeFf4) {
    List<Mark> marks = new ArrayList<>();
    for (Shape shape : Shape.values()) {
      Values.points(Property.valuesOf(properties, shape.id()))
          .forEach(point -> marks.add(new Mark(shape, point)));
    }
    for (Point point : Values.points(Property.valuesOf(properties, "M"))) {
      marks.add(new Mark(hasStone.test(point) ? Shape.TRIANGLE : Shape.CROSS, point));
    }
    List<Label> labels = labels(properties);
    for (String item : Values.commaList(properties, "MK")) {
      addSekiyouMark(item, marks, labels);
    }
    List<String> view = inherited.apply("VW");
    return new Markup(
        List.copyOf(marks),
        List.copyOf(labels),
        segments(properties, "LN"),
        segments(properties, "AR"),
        Values.points(inherited.apply("DD")),
        Values.points(beforeFf4 && view.size() == 2 ? List.of(String.join(":", view)) : view));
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
    List<Point> lettered = Values.points(Property.valuesOf(properties, "L"));
    for (int i = 0; i < lettered.size(); i++) {
      labels.add(new Label(lettered.get(i), Character.toString('A' + i % 26)));
    }
    return labels;
  }

  /** An item of MK is a character and then a point: ☆pd. */
  private static void addSekiyouMark(String item, List<Mark> marks, List<Label> labels) {
    int split = Math.max(0, item.length() - 2);
    String symbol = item.substring(0, split);
    Point point = Point.parse(item.substring(split)).orElse(null);
    if (point != null && !symbol.isEmpty()) {
      Arrays.stream(Shape.values())
          .filter(shape -> shape.symbol().equals(symbol))
          .findFirst()
          .ifPresentOrElse(
              shape -> marks.add(new Mark(shape, point)),
              () -> labels.add(new Label(point, symbol)));
    }
  }

  private static List<Segment> segments(List<Property> properties, String id) {
    return Property.valuesOf(properties, id).stream()
        .flatMap(value -> Values.pair(value).stream())
        .toList();
  }
}
