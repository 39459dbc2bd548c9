package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.text.Japanese;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the value types of properties, as loosely as real files write them. */
public final class Values {
  private static final Pattern REAL =
      Pattern.compile("[-+]?(\\d{1,12}([.,。]\\d{0,20})?|\\.\\d{1,20})");

  private Values() {}

  /** Reads a real number; a decimal comma and full-width digits are fine. */
  public static Optional<Double> real(String value) {
    String text = Japanese.narrow(value);
    return REAL.matcher(text).matches()
        ? Optional.of(Double.valueOf(text.replace(',', '.').replace('。', '.')))
        : Optional.empty();
  }

  /** Reads a whole number. */
  public static Optional<Integer> number(String value) {
    return real(value).filter(real -> real == real.intValue()).map(Double::intValue);
  }

  /** Reads a number of seconds, which may have a fraction. */
  public static Optional<Duration> seconds(String value) {
    return real(value).map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
  }

  /** Reads {@code B} or {@code W} in either case, or the 1 and 2 of old files. */
  public static Optional<Color> color(String value) {
    return switch (Japanese.narrow(value).toUpperCase(Locale.ROOT)) {
      case "B", "BLACK", "1" -> Optional.of(Color.BLACK);
      case "W", "WHITE", "2" -> Optional.of(Color.WHITE);
      default -> Optional.empty();
    };
  }

  /** Turns line breaks and tabs into blanks, for text of one line. */
  public static String simpleText(String value) {
    return value.replace('\n', ' ').replace('\t', ' ').replace('\u000B', ' ').replace('\f', ' ');
  }

  /** Reads points and rectangles such as {@code aa:cc}, each point once. */
  public static List<Point> points(List<String> values) {
    if (values.isEmpty()) {
      return List.of();
    }
    Set<Point> points = new LinkedHashSet<>();
    for (String value : values) {
      Point.parse(value.strip()).ifPresent(points::add);
      pair(value).ifPresent(corners -> addRectangle(corners, points));
    }
    return List.copyOf(points);
  }

  static Optional<Markup.Segment> pair(String value) {
    String[] ends = value.split(":", 2);
    return ends.length < 2
        ? Optional.empty()
        : Point.parse(ends[0].strip())
            .flatMap(from -> Point.parse(ends[1].strip()).map(to -> new Markup.Segment(from, to)));
  }

  private static void addRectangle(Markup.Segment corners, Set<Point> points) {
    Point a = corners.from();
    Point b = corners.to();
    for (int row = Math.min(a.row(), b.row()); row <= Math.max(a.row(), b.row()); row++) {
      for (int column = Math.min(a.column(), b.column());
          column <= Math.max(a.column(), b.column());
          column++) {
        points.add(new Point(column, row));
      }
    }
  }

  static Optional<String> first(List<Property> properties, String id) {
    List<String> values = Property.valuesOf(properties, id);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }

  /** Splits each value at its commas, as Sekiyou's lists need. */
  static List<String> commaList(List<Property> properties, String id) {
    return Property.valuesOf(properties, id).stream()
        .flatMap(value -> Arrays.stream(value.split(",", -1)))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }
}
