package io.github.kifukit.record;

import io.github.kifukit.record.internal.TimeControls;
import java.util.Optional;

/**
 * The time that a player has, in seconds.
 *
 * @param main the time for the whole game
 * @param byoyomi the time for each move once the main time is used up
 * @param increment the time added after each move
 */
public record TimeControl(long main, long byoyomi, long increment) {
  /**
   * Reads a header such as 10分加算5秒, 15分+30秒, 各５時間, {@code 00:30+05} or {@code 95+0+3}. Empty for
   * other text, and where a part does not fit 32 bits.
   */
  public static Optional<TimeControl> parse(String text) {
    return TimeControls.parse(text);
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
