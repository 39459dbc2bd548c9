package io.github.kifukit.record;

import io.github.kifukit.internal.text.Japanese;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of dates. */
final class Dates {
  /** 2020-07-05, 2020/7/5, 2020年7月5日, 1998 7 4, and the same without the day. */
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(?<!\\d)(?<year>\\d{4}) ?[-/.年년 ] ?(?<month>\\d\\d?)(?![\\d:])"
              + "(?: ?[-/.月월 ] ?(?<day>\\d\\d?)(?![\\d:]))?");

  private static final Pattern COMPACT =
      Pattern.compile("^(?<year>\\d{4})(?<month>\\d\\d)(?<day>\\d\\d)(?!\\d)");

  /** 28.12.1998 and 12/28/1998. */
  private static final Pattern YEAR_LAST =
      Pattern.compile("(?<!\\d)(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4})(?!\\d)");

  /** A decade such as 1660s is no year. */
  private static final Pattern YEAR = Pattern.compile("(?<![\\d:+])(\\d{4})(?![\\d:]|'?s\\b|年代)");

  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  /** August 18, 1999; 18 Aug 1999; Thu Aug 10 21:40:36 CST 2006. */
  private static final Pattern IN_ENGLISH =
      Pattern.compile(
          "(?:\\b(\\d\\d?)(?:st|nd|rd|th)?[- ])?\\b("
              + String.join("|", MONTHS)
              + ")(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b\\.?(?: +(\\d\\d?)(?![\\d:]))?");

  /** The year before the first of each Japanese era. */
  private static final Map<String, Integer> ERAS =
      Map.of("明治", 1867, "大正", 1911, "昭和", 1925, "平成", 1988, "令和", 2018);

  private static final Pattern IN_AN_ERA = Pattern.compile("(明治|大正|昭和|平成|令和) ?(\\d\\d?|元)(?= ?年)");

  private static final Pattern TIME =
      Pattern.compile("(?<!\\d)([01]?\\d|2[0-3])[:時]([0-5]\\d)(?:[:分]([0-5]\\d))?(?: ?([ap])m)?");

  /** A later item of a list leaves out the year, or the year and the month. */
  private static final Pattern SHORT = Pattern.compile("(?:(\\d\\d)-)?(\\d\\d)");

  private Dates() {}

  /** Whether the calendar has a day. */
  static boolean exists(int year, int month, int day) {
    return year >= 1
        && year <= 9999
        && month >= 1
        && month <= 12
        && YearMonth.of(year, month).isValidDay(day);
  }

  /** Returns the first date that a text names. */
  static Optional<GameDate> first(String written) {
    String text = withWesternYears(Japanese.fold(written));
    Matcher yearLast = YEAR_LAST.matcher(text);
    if (yearLast.lookingAt()) {
      return dayAndMonthInEitherOrder(yearLast, text);
    }
    for (Pattern inDigits : List.of(YEAR_FIRST, COMPACT)) {
      Matcher date = inDigits.matcher(text);
      if (date.find()) {
        return of(
            number(date.group("year")),
            number(date.group("month")),
            number(date.group("day")),
            text);
      }
    }
    Matcher year = YEAR.matcher(text);
    if (!year.find()) {
      return Optional.empty();
    }
    Matcher words = IN_ENGLISH.matcher(text);
    return words.find()
        ? of(
            number(year.group(1)),
            MONTHS.indexOf(words.group(2)) + 1,
            number(words.group(1) != null ? words.group(1) : words.group(3)),
            text)
        : of(number(year.group(1)), 0, 0, text);
  }

  /** Returns every day that a list such as {@code 2001-03-30,31,04-02} names. */
  static List<LocalDate> days(String written) {
    List<LocalDate> days = new ArrayList<>();
    GameDate last = null;
    // The comma of "August 18, 1999" parts no dates.
    for (String item : written.split("[,，](?! ?\\d{4}(?![-/.年\\d]))", -1)) {
      Matcher brief = SHORT.matcher(item.strip());
      Optional<GameDate> date = last != null && brief.matches() ? after(last, brief) : first(item);
      date.flatMap(GameDate::toLocalDate).ifPresent(days::add);
      last = date.orElse(last);
    }
    return List.copyOf(days);
  }

  /** Two digits are a day after a day, and a month after a month. */
  private static Optional<GameDate> after(GameDate last, Matcher brief) {
    int digits = number(brief.group(2));
    if (brief.group(1) != null) {
      return of(last.year(), number(brief.group(1)), digits, "");
    }
    return last.day().isPresent()
        ? of(last.year(), last.month().orElseThrow(), digits, "")
        : of(last.year(), digits, 0, "");
  }

  private static String withWesternYears(String text) {
    return text.indexOf('年') < 0
        ? text
        : IN_AN_ERA
            .matcher(text)
            .replaceAll(
                era ->
                    String.valueOf(
                        ERAS.getOrDefault(era.group(1), 0)
                            + (era.group(2).equals("元") ? 1 : number(era.group(2)))));
  }

  /** Where both orders are possible, only the year is sure. */
  private static Optional<GameDate> dayAndMonthInEitherOrder(Matcher date, String text) {
    int less = Math.min(number(date.group(1)), number(date.group(2)));
    int more = Math.max(number(date.group(1)), number(date.group(2)));
    return more > 12 || less == more
        ? of(number(date.group(3)), less, more, text)
        : of(number(date.group(3)), 0, 0, text);
  }

  /** A month or a day of 0 is unknown. */
  private static Optional<GameDate> of(int year, int month, int day, String text) {
    if (!exists(year, Math.max(month, 1), Math.max(day, 1))) {
      return Optional.empty();
    }
    boolean hasDay = month > 0 && day > 0;
    return Optional.of(
        new GameDate(
            year,
            month > 0 ? Optional.of(month) : Optional.empty(),
            hasDay ? Optional.of(day) : Optional.empty(),
            hasDay ? time(text) : Optional.empty()));
  }

  private static Optional<LocalTime> time(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.find()) {
      return Optional.empty();
    }
    int hour = number(time.group(1));
    String half = time.group(4);
    if (half != null || text.contains("午後")) {
      hour = hour % 12 + ("a".equals(half) ? 0 : 12);
    }
    return Optional.of(LocalTime.of(hour, number(time.group(2)), number(time.group(3))));
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
