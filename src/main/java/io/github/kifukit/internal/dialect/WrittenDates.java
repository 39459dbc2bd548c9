package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.GameDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Respells dates, and tells one that is spelled oddly from one that says more: "Summer 1857". */
public final class WrittenDates {
  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{4}|\\d\\d?");
  private static final Pattern WITHOUT_WORDS =
      Pattern.compile("(?:[-/: 年月日時分秒년월일\\d]|\\.(?!\\.)|\\([月火水木金土日]\\))*+");

  private WrittenDates() {}

  /** Returns a date as KIF and CSA spell it: 1999/07/15 19:07:00. */
  public static String inShogi(GameDate date) {
    return date.toString().replace('-', '/')
        + date.time().map(time -> " " + time + (time.getSecond() == 0 ? ":00" : "")).orElse("");
  }

  /** Whether a date holds all that its text says. In doubt it does not. */
  public static boolean isAllOf(GameDate date, String written) {
    List<Integer> parts = new ArrayList<>(List.of(date.year()));
    date.month().ifPresent(parts::add);
    date.day().ifPresent(parts::add);
    date.time()
        .ifPresent(
            time -> parts.addAll(List.of(time.getHour(), time.getMinute(), time.getSecond())));
    String text = Japanese.narrow(written);
    return WITHOUT_WORDS.matcher(text).matches()
        && NUMBER
            .matcher(text)
            .results()
            .allMatch(number -> parts.remove(Integer.valueOf(number.group())));
  }
}
