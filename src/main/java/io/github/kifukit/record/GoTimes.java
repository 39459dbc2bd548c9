package io.github.kifukit.record;

import io.github.kifukit.internal.dialect.amount.Durations;
import io.github.kifukit.property.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of time in Go, where a bare number counts seconds. */
final class GoTimes {
  /** A main time, and perhaps the overtime: 40h each, 时限各6小时, 30:00(5x1:00), 30:00+5:00/25. */
  private static final Pattern MAIN =
      Pattern.compile("(?:时限|每方)?(?:各|각)?(?<main>.+?)(?:each)?(?:[+({](?<overtime>.+?)[)}]?)?");

  /** Each names its {@code time}, and the {@code count} of periods. */
  private static final List<Pattern> BYOYOMI =
      List.of(
          Pattern.compile("(?<count>\\d{1,6})[x×*](?<time>.+?)(?:byo-?yomi|japanese)?"),
          Pattern.compile("(?:秒読み|读秒|초읽기)?(?<time>.+?[秒초分분])[x×]?(?<count>\\d{1,6})[回次회]"),
          Pattern.compile("(?<count>1)move/(?<time>.+)"),
          Pattern.compile("(?<count>)(?<time>.+?)(?:byo-?yomi|simple)"));

  /** Each names its {@code time}, and the {@code count} of stones. */
  private static final List<Pattern> CANADIAN =
      List.of(
          Pattern.compile("(?<count>\\d{1,6})(?:stones|moves)?/(?<time>.+?)(?:canadian)?"),
          Pattern.compile("(?<time>.+)/(?<count>\\d{1,6})(?:stones|moves)?(?:canadian)?"));

  private static final Pattern FISCHER =
      Pattern.compile("(?<rest>.*?(?:yomi|canadian))?(?<time>[\\d.:]+[a-z]*?)fischer");

  private GoTimes() {}

  static Optional<TimeControl> parse(String header, String overtime) {
    return parse(header).map(control -> withOvertime(control.main(), overtime).orElse(control));
  }

  private static Optional<TimeControl> parse(String header) {
    Matcher parts = MAIN.matcher(Durations.plain(header));
    Optional<Long> main =
        parts.matches() ? Durations.seconds(parts.group("main")) : Optional.empty();
    return main.flatMap(
            seconds ->
                parts.group("overtime") == null
                    ? Optional.of(new TimeControl(seconds, 0, 0))
                    : withOvertime(seconds, parts.group("overtime")))
        .or(() -> TimeControls.parse(header));
  }

  /**
   * Reads overtime such as {@code 5x30 byo-yomi}, {@code 25/600 Canadian} or {@code 10 fischer}.
   */
  private static Optional<TimeControl> withOvertime(long main, String overtime) {
    String text = Durations.plain(overtime);
    Matcher fischer = FISCHER.matcher(text);
    if (!fischer.matches()) {
      return withPeriods(main, text, 0);
    }
    String rest = fischer.group("rest");
    return Durations.seconds(fischer.group("time"))
        .flatMap(
            added ->
                rest == null
                    ? Optional.of(new TimeControl(main, 0, added))
                    : withPeriods(main, rest, added));
  }

  private static Optional<TimeControl> withPeriods(long main, String text, long increment) {
    return find(BYOYOMI, text)
        .map(found -> new TimeControl(main, found.seconds, increment, found.count, 1))
        .or(
            () ->
                find(CANADIAN, text)
                    .map(found -> new TimeControl(main, found.seconds, increment, 1, found.count)));
  }

  private record Period(long seconds, int count) {}

  private static Optional<Period> find(List<Pattern> spellings, String text) {
    for (Pattern spelling : spellings) {
      Matcher parts = spelling.matcher(text);
      Optional<Long> time =
          parts.matches() ? Durations.seconds(parts.group("time")) : Optional.empty();
      if (time.isPresent()) {
        return Optional.of(new Period(time.get(), Values.number(parts.group("count")).orElse(1)));
      }
    }
    return Optional.empty();
  }

  /** Returns the overtime as Go servers write it, and {@link #withOvertime} reads it. */
  static Optional<String> overtime(TimeControl control) {
    List<String> parts = new ArrayList<>();
    if (control.stones() > 1) {
      parts.add(control.stones() + "/" + control.byoyomi() + " Canadian");
    } else if (control.byoyomi() > 0) {
      parts.add(control.periods() + "x" + control.byoyomi() + " byo-yomi");
    }
    if (control.increment() > 0) {
      parts.add(control.increment() + " fischer");
    }
    return Optional.of(String.join(" ", parts)).filter(text -> !text.isEmpty());
  }
}
