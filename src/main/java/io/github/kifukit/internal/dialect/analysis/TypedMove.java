package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one move of shogi in any notation, as the grammar of an engine's line has them all. */
public final class TypedMove {
  private static final String LINE = "*読み筋=";

  private TypedMove() {}

  /** Reads USI, CSA, KIF or KI2, where 同 stands for the square {@code previous}. */
  public static ShogiMove read(String text, PositionView position, @Nullable Square previous) {
    String move = Japanese.narrow(text).strip();
    List<Forecast> steps = ShogiLine.parse(LINE + move).steps();
    if (!steps.isEmpty() && steps.get(0) instanceof Forecast.Other) {
      // Only Japanese moves may leave out their side.
      steps = ShogiLine.parse(LINE + Notation.mark(position.sideToMove()) + move).steps();
    }
    if (steps.size() != 1 || !(steps.get(0) instanceof Forecast.Play play)) {
      throw new IllegalArgumentException(
          Terminal.quote(text) + " is not one move, such as 7g7f, +7776FU or ▲７六歩");
    }
    try {
      return play.in(position, previous);
    } catch (IllegalArgumentException refusal) {
      throw new IllegalArgumentException(
          "%s cannot play %s: %s"
              .formatted(position.sideToMove(), Terminal.quote(text), refusal.getMessage()),
          refusal);
    }
  }
}
