package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.record.Ending;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves and endings as a reader sees them in captions, pages and lists. */
public final class MoveWords {
  private MoveWords() {}

  /** Returns ▲７六歩, or △同　銀 if {@code previous} is the destination. */
  public static String ki2(PositionView before, ShogiMove move, @Nullable Square previous) {
    return ki2(move, Wording.of(before, move).orElse(null), previous);
  }

  /** An illegal move may have no words in KI2, and then names its origin. */
  public static String ki2(ShogiMove move, @Nullable Wording wording, @Nullable Square previous) {
    return wording != null
        ? Notation.appendKi2(new StringBuilder(), move.color(), wording, previous).toString()
        : Notation.mark(move.color()) + Notation.toKif(move, previous);
  }

  /** Returns Q16 or pass, or SGF's letters for a point that is off the board. */
  public static String gtp(GoMove move, BoardSize size) {
    Point point = move.point().orElse(null);
    return point == null ? "pass" : size.contains(point) ? size.nameOf(point) : point.toString();
  }

  /** Returns KIF's word for an ending of shogi, such as 投了, or else the record's own. */
  public static Optional<String> ending(Ending ending, Color mover) {
    return EndingWords.KIF.wordFor(ending, mover).or(ending::word);
  }
}
