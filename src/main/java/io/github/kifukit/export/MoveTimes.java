package io.github.kifukit.export;

import io.github.kifukit.game.Color;
import io.github.kifukit.property.Clocks;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.TimeControl;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Tells how long the moves of a line took, also where SGF gives only the time that was left. */
final class MoveTimes {
  /** A clock, with the periods or stones left in overtime; 0 in the main time. */
  private record Reading(Optional<Duration> left, int overtime) {}

  private final Optional<TimeControl> control;
  private final Map<Color, Reading> last = new EnumMap<>(Color.class);

  MoveTimes(GameInfo info) {
    control = info.timeControl();
    for (Color side : Color.values()) {
      last.put(side, new Reading(control.map(time -> Duration.ofSeconds(time.main())), 0));
    }
  }

  /** Returns the time of the next move of the line. */
  Optional<Duration> next(Node node, Color mover) {
    if (!node.isAnnotated()) {
      last.remove(mover);
      return node.time();
    }
    Clocks clocks = node.clocks();
    Optional<Duration> left = clocks.timeLeft(mover);
    // Some programs count the periods during the main time too.
    boolean isMainTime =
        left.flatMap(
                time ->
                    control.filter(all -> all.byoyomi() > 0 && time.toSeconds() > all.byoyomi()))
            .isPresent();
    Reading now = new Reading(left, isMainTime ? 0 : clocks.overtimeLeft(mover).orElse(0));
    Reading before = last.put(mover, now);
    return node.time()
        .or(clocks::used)
        .or(() -> before == null ? Optional.empty() : between(before, now));
  }

  /** Overtime winds the clock up again, except within one period of the Canadian kind. */
  private Optional<Duration> between(Reading before, Reading now) {
    boolean hasRunOn =
        now.overtime == 0
            ? before.overtime == 0
            : now.overtime == before.overtime - 1
                && control.filter(time -> time.stones() > 1).isPresent();
    long increment = control.map(TimeControl::increment).orElse(0L);
    return now.left
        .filter(left -> hasRunOn && !left.isZero())
        .flatMap(left -> before.left.map(earlier -> earlier.plusSeconds(increment).minus(left)))
        .filter(time -> !time.isNegative());
  }
}
