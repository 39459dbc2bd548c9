package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.text.Japanese;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the value types of properties, as loosely as real files write them.
 *
 * @hidden Users have the typed forms, such as {@link Markup}.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know that a class may be hidden.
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

  /** Writes a real number without an exponent or needless zeros: 7, 6.5. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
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

  /** Splits each value at its commas, as Sekiyou's lists need. */
  public static List<String> commaList(List<String> values) {
    return values.isEmpty()
        ? List.of()
        : values.stream()
            .flatMap(value -> Stream.of(value.split(",", -1)))
            .filter(item -> !item.isBlank())
            .map(String::strip)
            .toList();
  }

  /** Reads points and rectangles such as {@code aa:cc}, each point once. */
  public static List<Point> points(List<String> values) {
    if (values.isEmpty()) {
      return List.of();
    }
    List<Point> points = new ArrayList<>();
    // A bit for each column, so that a rectangle which is there already costs little.
    long[] seen = new long[Point.MAX_LINES];
    for (String value : values) {
      Rectangle.parse(value).ifPresent(rectangle -> addUnseen(rectangle, seen, points));
    }
    return List.copyOf(points);
  }

  private static void addUnseen(Rectangle rectangle, long[] seen, List<Point> points) {
    long columns = (2L << rectangle.bottomRight().column()) - (1L << rectangle.topLeft().column());
    for (int row = rectangle.topLeft().row(); row <= rectangle.bottomRight().row(); row++) {
      for (long left = columns & ~seen[row]; left != 0; left &= left - 1) {
        points.add(new Point(Long.numberOfTrailingZeros(left), row));
      }
      seen[row] |= columns;
    }
  }
}
