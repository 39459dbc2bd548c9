package io.github.kifukit.read.sheet;

import io.github.kifukit.read.Source;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.text.Japanese;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The tokens of the grammars' shared rule {@code move}. A missing square stands for 同. */
public record WrittenMove(
    @Nullable Token square,
    Token piece,
    @Nullable Token side,
    @Nullable Token motion,
    @Nullable Token action) {

  /** Returns the move in a position. An origin, where there is one, overrules 右, 上 and the like. */
  public ShogiMove resolve(
      Source text, PositionView position, @Nullable Token origin, @Nullable Square previous) {
    Square to = square == null ? previous : squareAt(text, square.getStartIndex());
    if (to == null) {
      throw new IllegalArgumentException("同 needs a move before it; write the square instead");
    }
    PieceType type = Sheet.pieceType(text, piece);
    Wording.Action last = action == null ? null : Wording.Action.of(text.firstOf(action));
    if (origin == null) {
      return new Wording(
              to,
              type,
              side == null ? null : Wording.Side.of(text.firstOf(side)),
              motion == null ? null : Wording.Motion.of(text.firstOf(motion)),
              last)
          .resolve(position);
    }
    int digits = origin.getStartIndex() + 1;
    boolean fromHand =
        Japanese.digit(text.charAt(digits)) == 0 && Japanese.digit(text.charAt(digits + 1)) == 0;
    if (!fromHand && last == Wording.Action.DROP) {
      throw new IllegalArgumentException("a drop has no origin on the board");
    }
    return new ShogiMove(
        Piece.of(position.sideToMove(), type),
        fromHand ? null : squareAt(text, digits),
        to,
        last == Wording.Action.PROMOTE);
  }

  private static Square squareAt(Source text, int index) {
    return Square.of(Japanese.digit(text.charAt(index)), Japanese.digit(text.charAt(index + 1)));
  }
}
