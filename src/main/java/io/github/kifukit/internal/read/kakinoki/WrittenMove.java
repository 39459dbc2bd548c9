package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move as its text gives it.
 *
 * @param to the destination, or null for 同, the square of the move before
 * @param origin the two digits in parentheses, or {@link #NO_ORIGIN}
 */
public record WrittenMove(
    int offset,
    @Nullable Square to,
    PieceType type,
    Wording.@Nullable Side side,
    Wording.@Nullable Motion motion,
    Wording.@Nullable Action action,
    int origin)
    implements KakinokiLine.Play, ShogiTranscript.MoveReading {
  static final int NO_ORIGIN = -1;

  /** Some programs give a drop the origin (00). */
  private static final int HAND = 0;

  /** Returns the square that the origin names, if it names one. */
  Optional<Square> from() {
    return origin > 10 && origin % 10 > 0
        ? Optional.of(Square.of(origin / 10, origin % 10))
        : Optional.empty();
  }

  @Override
  public ShogiMove resolve(PositionView position) {
    return resolve(position, null);
  }

  /** Returns the move in a position. An origin, where there is one, overrules 右, 上 and the like. */
  public ShogiMove resolve(PositionView position, @Nullable Square previous) {
    Square destination = to == null ? previous : to;
    if (destination == null) {
      throw new IllegalArgumentException("同 needs a move before it; write the square instead");
    }
    if (origin == NO_ORIGIN) {
      return new Wording(destination, type, side, motion, action).resolve(position);
    }
    if (origin != HAND && action == Wording.Action.DROP) {
      throw new IllegalArgumentException("a drop has no origin on the board");
    }
    return new ShogiMove(
        Piece.of(position.sideToMove(), type),
        origin == HAND ? null : Square.of(origin / 10, origin % 10),
        destination,
        action == Wording.Action.PROMOTE);
  }
}
