package io.github.kifukit.go;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A block of points, edges included.
 *
 * @param topLeft its first point
 * @param bottomRight its last point, which is the first if it has only one
 */
public record Rectangle(Point topLeft, Point bottomRight) {
  /** Checks the order of the corners. */
  public Rectangle {
    if (topLeft.column() > bottomRight.column() || topLeft.row() > bottomRight.row()) {
      throw new IllegalArgumentException(topLeft + " is not above and left of " + bottomRight);
    }
  }

  /** Returns the rectangle that has two points as opposite corners, in any order. */
  public static Rectangle between(Point one, Point other) {
    return new Rectangle(
        new Point(Math.min(one.column(), other.column()), Math.min(one.row(), other.row())),
        new Point(Math.max(one.column(), other.column()), Math.max(one.row(), other.row())));
  }

  /** Reads two corners such as {@code aa:cc}, or one point; empty for other text. */
  public static Optional<Rectangle> parse(String text) {
    int colon = text.indexOf(':');
    Optional<Point> first = Point.parse((colon < 0 ? text : text.substring(0, colon)).strip());
    Optional<Point> second = colon < 0 ? first : Point.parse(text.substring(colon + 1).strip());
    return first.isPresent() && second.isPresent()
        ? Optional.of(between(first.get(), second.get()))
        : Optional.empty();
  }

  /** Whether a point lies within. */
  public boolean contains(Point point) {
    return point.column() >= topLeft.column()
        && point.column() <= bottomRight.column()
        && point.row() >= topLeft.row()
        && point.row() <= bottomRight.row();
  }

  /** Returns the points, row by row. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>();
    for (int row = topLeft.row(); row <= bottomRight.row(); row++) {
      for (int column = topLeft.column(); column <= bottomRight.column(); column++) {
        points.add(new Point(column, row));
      }
    }
    return points;
  }

  /** Returns {@code aa:cc}, or {@code aa} for one point. */
  @Override
  public String toString() {
    return topLeft.equals(bottomRight) ? topLeft.toString() : topLeft + ":" + bottomRight;
  }
}
