package io.github.kifukit.record;

import java.util.Optional;

/**
 * The time that a player has, in seconds.
 *
 * @param main the time for the whole game
 * @param byoyomi the length of a period of overtime, which begins once the main time is used up
 * @param increment the time added after each move
 * @param periods how many periods a player has; 1 in shogi, 0 without byoyomi
 * @param stones how many moves a period is for: more than 1 only in Go's Canadian overtime
 */
public record TimeControl(long main, long byoyomi, long increment, int periods, int stones) {
  /** Makes the counts agree with the byoyomi: at least 1 with it, and 0 without. */
  public TimeControl {
    periods = byoyomi > 0 ? Math.max(1, periods) : 0;
    stones = byoyomi > 0 ? Math.max(1, stones) : 0;
  }

  /** Makes a time control whose byoyomi, if any, is one period for each move. */
  public TimeControl(long main, long byoyomi, long increment) {
    this(main, byoyomi, increment, 1, 1);
  }

  /**
   * Reads a header such as 10分加算5秒, 15分+30秒, 各５時間, {@code 00:30+05} or {@code 95+0+3}. Empty for
   * other text, and where a part does not fit 32 bits.
   */
  public static Optional<TimeControl> parse(String text) {
    return TimeControls.parse(text);
  }

  /**
   * Reads the headers of a Go game, where a bare number counts seconds: a main time such as {@code
   * 1800} or {@code 1.5h}, and an overtime such as {@code 5x30 byo-yomi}. An overtime that is blank
   * or not understood adds nothing.
   */
  public static Optional<TimeControl> parseGo(String main, String overtime) {
    return GoTimes.parse(main, overtime);
  }

  /** Reads the seconds of a shogi header that has only the byoyomi, such as 30秒 or 1分将棋. */
  public static Optional<Long> parseByoyomi(String text) {
    return TimeControls.byoyomi(text);
  }

  /** Returns the overtime as Go servers write it, and {@link #parseGo} reads it. */
  public Optional<String> overtime() {
    return GoTimes.overtime(this);
  }

  /** Returns text such as {@code 20 min + 5×30 s byo-yomi} or {@code 1 h + 10 s Fischer}. */
  public String inGoWords() {
    String overtime =
        stones > 1
            ? " + " + stones + " stones in " + length(byoyomi)
            : periods > 0 ? " + " + periods + "×" + length(byoyomi) + " byo-yomi" : "";
    return length(main) + overtime + (increment > 0 ? " + " + length(increment) + " Fischer" : "");
  }

  private static String length(long seconds) {
    if (seconds == 0 || seconds % 60 != 0) {
      return seconds + " s";
    }
    return seconds % 3600 == 0 ? seconds / 3600 + " h" : seconds / 60 + " min";
  }

  /**
   * Returns text that {@link #parse} reads: 10分秒読み30秒, 10分加算5秒, or {@code 95+0+3} where seconds
   * left over from the main time could pass for byoyomi.
   */
  @Override
  public String toString() {
    if (main % 60 != 0 || (byoyomi > 0 && increment > 0)) {
      return main + "+" + byoyomi + "+" + increment;
    }
    return main / 60
        + "分"
        + (byoyomi > 0 ? "秒読み" + byoyomi + "秒" : increment > 0 ? "加算" + increment + "秒" : "");
  }
}
