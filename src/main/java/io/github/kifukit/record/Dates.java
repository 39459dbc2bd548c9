package io.github.kifukit.record;

import io.github.kifukit.text.Japanese;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the days that a date header names. */
final class Dates {
  private static final Pattern FULL =
      Pattern.compile("(\\d{4}) ?[-/.年년] ?(\\d{1,2}) ?[-/.月월] ?(\\d{1,2})");

  /** A later item of a list may leave out the year, or the year and the month. */
  private static final Pattern SHORT = Pattern.compile("(?:(\\d\\d)-)?(\\d\\d)");

  private Dates() {}

  static List<LocalDate> parse(String text) {
    List<LocalDate> days = new ArrayList<>();
    for (String item : Japanese.narrow(text).split(",", -1)) {
      Matcher full = FULL.matcher(item);
      Matcher brief = SHORT.matcher(item.strip());
      if (full.find()) {
        add(days, Integer.parseInt(full.group(1)), Integer.parseInt(full.group(2)), full.group(3));
      } else if (!days.isEmpty() && brief.matches()) {
        LocalDate last = days.get(days.size() - 1);
        int month =
            brief.group(1) == null ? last.getMonthValue() : Integer.parseInt(brief.group(1));
        add(days, last.getYear(), month, brief.group(2));
      }
    }
    return List.copyOf(days);
  }

  private static void add(List<LocalDate> days, int year, int month, String dayText) {
    int day = Integer.parseInt(dayText);
    if (month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day)) {
      days.add(LocalDate.of(year, month, day));
    }
  }
}
