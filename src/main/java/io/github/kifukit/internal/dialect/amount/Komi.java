package io.github.kifukit.internal.dialect.amount;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.property.Values;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of komi. */
public final class Komi {
  /** 黒6目半, 黑贴五目半, 6집반, 3又3/4子. */
  private static final Pattern IN_WORDS = Pattern.compile("(?:[黒黑]?(?:贴|貼|コミ)?|덤) ?(.+)");

  private static final Pattern POINTS =
      Pattern.compile("([\\d.]+|[一二三四五六七八九十]+)? ?(?:[目집]([半반])?|([半반])[目집])");
  private static final Pattern STONES =
      Pattern.compile("(?:(\\d{1,3}(?:\\.\\d+)?)又?)??(?:([13])/([24]))?子");

  private Komi() {}

  /** Reads a komi in points. One that ends in .25 or .75 counts stones, which are worth two. */
  public static Optional<Double> parse(String text) {
    Matcher words = IN_WORDS.matcher(Japanese.narrow(text));
    return Values.real(text)
        .map(Komi::inPoints)
        .or(() -> words.matches() ? points(words.group(1)) : Optional.empty());
  }

  /** Returns the points that a number stands for. */
  public static double inPoints(double number) {
    return Math.abs(number) % 0.5 == 0.25 ? 2 * number : number;
  }

  /** Reads an amount with its unit, as komi and winning margins are written in East Asia. */
  public static Optional<Double> points(String text) {
    Matcher points = POINTS.matcher(text);
    if (points.matches()) {
      String whole = points.group(1) == null ? "0" : points.group(1);
      double half = points.group(2) != null || points.group(3) != null ? 0.5 : 0;
      return (whole.charAt(0) > '9'
              ? Optional.of((double) Japanese.count(whole))
              : Values.real(whole))
          .map(count -> count + half);
    }
    Matcher stones = STONES.matcher(text);
    if (!stones.matches() || text.length() == 1) {
      return Optional.empty();
    }
    double whole = stones.group(1) == null ? 0 : Double.parseDouble(stones.group(1));
    double fraction =
        stones.group(2) == null
            ? 0
            : Double.parseDouble(stones.group(2)) / Double.parseDouble(stones.group(3));
    return Optional.of(2 * (whole + fraction));
  }
}
