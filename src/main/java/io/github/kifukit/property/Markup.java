package io.github.kifukit.property;

import io.github.kifukit.go.Point;
import java.util.List;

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
}
