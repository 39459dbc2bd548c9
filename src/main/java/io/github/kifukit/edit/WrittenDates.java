package io.github.kifukit.edit;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.GameDate;
import java.util.regex.Pattern;

/** Tells a date that is only spelled oddly from one that says more, as "Summer 1857" does. */
final class WrittenDates {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WEEKDAY = Pattern.compile("\\([月火水木金土日]\\)");
  private static final Pattern PUNCTUATION = Pattern.compile("[-/.: 年月日時分秒년월일]*");

  private WrittenDates() {}

  /** Whether a date holds all that its text says. In doubt it does not. */
  static boolean isAllOf(GameDate date, String written) {
    String text = WEEKDAY.matcher(Japanese.narrow(written)).replaceAll("");
    int parts = date.time().isPresent() ? 6 : date.toString().split("-", -1).length;
    return NUMBER.matcher(text).results().count() <= parts
        && !text.contains("..")
        && PUNCTUATION.matcher(NUMBER.matcher(text).replaceAll("")).matches();
  }
}
