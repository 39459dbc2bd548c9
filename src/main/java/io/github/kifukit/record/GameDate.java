package io.github.kifukit.record;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;

/**
 * When a game was played, as precisely as its record says: a year, a month, a day or a time of day.
 * Each part is there only if the one before it is.
 *
 * @param year from 1 to 9999
 * @param month from 1 to 12
 * @param day the day of the month
 * @param time the time on the clock at the place of play
 */
public record GameDate(
    int year, Optional<Integer> month, Optional<Integer> day, Optional<LocalTime> time) {

  /** Checks that the calendar has such a date. */
  public GameDate {
    if ((month.isEmpty() && day.isPresent()) || (day.isEmpty() && time.isPresent())) {
      throw new IllegalArgumentException("a day needs a month, and a time needs a day");
    }
    if (!Dates.exists(year, month.orElse(1), day.orElse(1))) {
      throw new IllegalArgumentException("the calendar has no such date");
    }
  }

  /**
   * Reads a date as people write it, such as {@code 1846}, {@code 1996-05}, {@code 2020/07/05
   * 10:00}, 令和2年7月5日 or {@code July 5, 2020}. Of a list or a range it takes the first. It is empty
   * for text that names no year. Where day and month could be either way round, it is the year.
   */
  public static Optional<GameDate> parse(String text) {
    return Dates.first(text);
  }

  /** Reads every day that a list such as {@code 2001-03-30,31,04-02} names. */
  public static List<LocalDate> parseDays(String text) {
    return Dates.days(text);
  }

  /** Returns the day, if the date is that precise. */
  public Optional<LocalDate> toLocalDate() {
    return day.map(unused -> firstDay());
  }

  /** Returns the earliest day that the date may stand for. */
  public LocalDate firstDay() {
    return LocalDate.of(year, month.orElse(1), day.orElse(1));
  }

  /** Returns the latest day that the date may stand for. */
  public LocalDate lastDay() {
    return toLocalDate().orElseGet(() -> YearMonth.of(year, month.orElse(12)).atEndOfMonth());
  }

  /** Returns {@code 2020-07-05}, {@code 1996-05} or {@code 1846}. The time is left out. */
  @Override
  public String toString() {
    int length = day.isPresent() ? 10 : month.isPresent() ? 7 : 4;
    return firstDay().toString().substring(0, length);
  }
}
