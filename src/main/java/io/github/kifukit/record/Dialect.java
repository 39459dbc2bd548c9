package io.github.kifukit.record;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.internal.dialect.amount.Komi;
import io.github.kifukit.property.Property;
import java.io.Serializable;
import java.util.Optional;

/**
 * Says what the text in a record means. A record keeps its text as written, along with the dialect
 * of the format that it came from, and asks the dialect only when a user asks for a value.
 *
 * <p>The default methods understand what people write in any format, such as 6目半 or 10分秒読み30秒. Each
 * format overrides what it or its programs spell in their own way. A dialect has no state:
 * implement it as an enum of one constant.
 */
public interface Dialect extends Serializable {
  /**
   * Returns the dialect that has no format's own spellings, as in a record that a program built.
   */
  static Dialect plain() {
    return PlainDialect.DIALECT;
  }

  /** Returns the game information that a property outside the root stands for, if any. */
  default Optional<Header> headerIn(Property property) {
    return Optional.empty();
  }

  /** Returns the komi in points. */
  default Optional<Double> komi(GameInfo info) {
    return info.get(Field.KOMI).flatMap(Komi::parse);
  }

  /** Returns the time control that both sides share. In shogi a bare number could be any unit. */
  default Optional<TimeControl> timeControl(GameInfo info) {
    return info.start() instanceof Start.Shogi
        ? TimeControls.ofShogi(info)
        : info.get(Field.TIME_CONTROL)
            .flatMap(main -> GoTimes.parse(main, info.get(Field.OVERTIME).orElse("")));
  }

  /** Returns the rules of a Go game. */
  default Optional<GoRules> rules(GameInfo info) {
    return info.get(Field.RULES).flatMap(GoRules::named);
  }

  /** Returns how the headers say that the game ended. */
  default Optional<Ending> result(GameInfo info) {
    return info.get(Field.RESULT).flatMap(Results::ending);
  }

  /** Whether a view of two points means the rectangle between them, as in old SGF. */
  default boolean hasViewsByCorners(GameInfo info) {
    return false;
  }

  /** Returns how the analysis in a shogi game's comments is spelled. */
  default Spelling analysisSpelling() {
    return Spelling.KIF;
  }
}
