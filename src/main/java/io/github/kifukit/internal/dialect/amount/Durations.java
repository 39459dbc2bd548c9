package io.github.kifukit.internal.dialect.amount;

import io.github.kifukit.internal.text.Japanese;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of a length of time, where a bare number counts seconds. */
public final class Durations {
  private static final int LONGEST_TEXT = 100;

  private static final String AMOUNT = "(\\d{1,9}(?:\\.\\d{1,9})?)";
  private static final Pattern WITH_UNITS =
      Pattern.compile(
          ("(?=\\d)(?:%1$s(?:hours?|hrs?|h|時間|小时|小時|시간))?(?:%1$s(?:minutes?|mins?|m|分钟|分|분))?"
                  + "(?:%1$s(?:seconds?|secs?|s|秒|초)?)?")
              .formatted(AMOUNT));
  private static final Pattern ON_A_CLOCK = Pattern.compile("(?:(\\d{1,3}):)?(\\d{1,4}):(\\d\\d)");

  private Durations() {}

  /** Reads a length of time such as {@code 90}, {@code 1.5h}, {@code 1:30:00} or 1時間30分. */
  public static Optional<Long> seconds(String written) {
    for (Pattern spelling : List.of(ON_A_CLOCK, WITH_UNITS)) {
      Matcher parts = spelling.matcher(plain(written));
      if (parts.matches()) {
        double seconds = 0;
        for (int part = 1; part <= 3; part++) {
          String amount = parts.group(part);
          seconds = 60 * seconds + (amount == null ? 0 : Double.parseDouble(amount));
        }
        return Optional.of(Math.round(seconds)).filter(whole -> whole <= Integer.MAX_VALUE);
      }
    }
    return Optional.empty();
  }

  /** Returns text in lower case and without blanks; nothing if it is too long to be a time. */
  public static String plain(String text) {
    return text.length() > LONGEST_TEXT ? "" : Japanese.fold(text).replace(" ", "");
  }
}
