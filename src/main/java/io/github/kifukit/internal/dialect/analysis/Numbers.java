package io.github.kifukit.internal.dialect.analysis;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The figures in analysis. They are decimal all the way, so that 46.5% is exactly 0.465. */
final class Numbers {
  /** Further digits cannot matter, and would take long to convert. */
  private static final Pattern FIRST =
      Pattern.compile("[-+]?\\d{1,30}(?:[.,]\\d{1,30})?(?:[eE][-+]?\\d\\d?)?");

  private static final int DIGITS_OF_A_LONG = 18;

  private Numbers() {}

  /** Returns the first number in a token, or 0 if it has none. */
  static BigDecimal in(String token) {
    // Nearly every token ends in its only number, a whole one, which needs no pattern.
    int first = 0;
    while (first < token.length() && !isDigit(token.charAt(first))) {
      first++;
    }
    int end = first;
    while (end < token.length() && isDigit(token.charAt(end))) {
      end++;
    }
    if (end == token.length() && end > first && end - first <= DIGITS_OF_A_LONG) {
      long size = Long.parseLong(token, first, end, 10);
      return BigDecimal.valueOf(token.startsWith("-", first - 1) ? -size : size);
    }
    Matcher number = FIRST.matcher(token);
    return number.find() ? new BigDecimal(number.group().replace(',', '.')) : BigDecimal.ZERO;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Returns a score, cut to what fits either side's view. */
  static int score(String token) {
    return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, rounded(token)));
  }

  static int depth(String token) {
    return Math.max(0, score(token));
  }

  /** Reads a count, where k and m stand for thousands and millions. */
  static long count(String token) {
    int zeros = token.endsWith("k") ? 3 : token.endsWith("m") ? 6 : 0;
    BigDecimal count = in(token).movePointRight(zeros);
    return count.max(BigDecimal.ZERO).min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
  }

  private static long rounded(String token) {
    return Math.round(in(token).doubleValue());
  }

  /** Returns a chance from 0 to 1, given a rate that is written with that many digits more. */
  static BigDecimal chance(String token, int digits) {
    return in(token).movePointLeft(digits).max(BigDecimal.ZERO).min(BigDecimal.ONE);
  }

  static String percent(double chance) {
    return BigDecimal.valueOf(chance).movePointRight(2).stripTrailingZeros().toPlainString();
  }
}
