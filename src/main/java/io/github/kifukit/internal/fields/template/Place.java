package io.github.kifukit.internal.fields.template;

import io.github.kifukit.go.Point;
import io.github.kifukit.internal.fields.Fields;
import java.util.Arrays;

/** A square or a point, as a column and a row from 0 at the top left as black sees it. */
final class Place {
  static final Fields<Point> FIELDS =
      new Fields<Point>()
          .with("column", Point::column)
          .with("row", Point::row)
          .writtenAs(Place::textOf);

  private static final String[] TEXTS = new String[Point.MAX_LINES * Point.MAX_LINES];

  static {
    Arrays.setAll(TEXTS, i -> i / Point.MAX_LINES + "," + i % Point.MAX_LINES);
  }

  private Place() {}

  /** Returns text such as 7,5. */
  static String textOf(Point place) {
    return TEXTS[place.column() * Point.MAX_LINES + place.row()];
  }
}
