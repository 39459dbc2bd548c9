package io.github.kifukit.record;

import io.github.kifukit.internal.text.Japanese;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of time controls. */
final class TimeControls {
  private static final long LARGEST = 0xFFFF_FFFFL;

  private static final Pattern FILLING = Pattern.compile("[ ()、]");
  private static final Pattern IN_SECONDS = Pattern.compile("(\\d+)\\+(\\d+)\\+(\\d+)");
  private static final Pattern ON_A_CLOCK = Pattern.compile("(\\d+):(\\d+)\\+(\\d+)");
  private static final Pattern IN_WORDS =
      Pattern.compile(
          "各?(?=\\d|なし|秒読み)(?:なし|(?:(?<hours>\\d+)(?:時間|小时|시간))?(?:(?<minutes>\\d+)(?:分|분))?)"
              + "(?:切れ負け|\\+?(?:秒読み|切れたら|初手より)?(?:1手)?"
              + "(?:(?<seconds>\\d+)秒(?!加算$)|(?<=[みら手])(?<whole>\\d+)分)(?:未満|秒読み|将棋)?)?"
              + "(?:\\+?(?:加算なし|秒読みなし|加算)"
              + "|\\+?(?:(?:加算|フィッシャー)(?:1手)?(?<added>\\d+)秒|(?:1手)?(?<alsoAdded>\\d+)秒加算))?");

  private static final Pattern BYOYOMI =
      Pattern.compile("(?:各|1手)?(?:(?<minutes>\\d+)分)?(?:(?<seconds>\\d+)秒?)?(?:未満|将棋)?");

  private TimeControls() {}

  static Optional<TimeControl> parse(String header) {
    String text = FILLING.matcher(Japanese.narrow(header)).replaceAll("");
    Matcher seconds = IN_SECONDS.matcher(text);
    if (seconds.matches()) {
      return of(number(seconds.group(1)), number(seconds.group(2)), number(seconds.group(3)));
    }
    Matcher clock = ON_A_CLOCK.matcher(text);
    if (clock.matches()) {
      return of(
          3600 * number(clock.group(1)) + 60 * number(clock.group(2)), number(clock.group(3)), 0);
    }
    Matcher words = IN_WORDS.matcher(text);
    if (!words.matches() || text.equals("なし")) {
      return Optional.empty();
    }
    return of(
        3600 * number(words.group("hours")) + 60 * number(words.group("minutes")),
        number(words.group("seconds")) + 60 * number(words.group("whole")),
        number(words.group("added")) + number(words.group("alsoAdded")));
  }

  /** Reads the time control of a shogi game, whose byoyomi may have a header of its own. */
  static Optional<TimeControl> ofShogi(GameInfo info) {
    return info.get(Field.TIME_CONTROL)
        .flatMap(TimeControls::parse)
        .flatMap(
            control ->
                control.byoyomi() > 0
                    ? Optional.of(control)
                    : of(
                        control.main(),
                        info.get(Field.OVERTIME).flatMap(TimeControls::byoyomi).orElse(0L),
                        control.increment()));
  }

  /** Reads the seconds of a header such as 秒読み：30秒. */
  static Optional<Long> byoyomi(String header) {
    Matcher time = BYOYOMI.matcher(Japanese.narrow(header));
    return time.matches()
        ? Optional.of(60 * number(time.group("minutes")) + number(time.group("seconds")))
        : Optional.empty();
  }

  private static long number(@Nullable String digits) {
    return digits == null ? 0 : digits.length() > 12 ? LARGEST + 1 : Long.parseLong(digits);
  }

  private static Optional<TimeControl> of(long main, long byoyomi, long increment) {
    return Math.max(main, Math.max(byoyomi, increment)) > LARGEST
        ? Optional.empty()
        : Optional.of(new TimeControl(main, byoyomi, increment));
  }
}
