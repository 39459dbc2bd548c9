package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.syntax.ShogiAnalysisParser;
import io.github.kifukit.syntax.ShogiAnalysisParser.MoveContext;
import io.github.kifukit.syntax.ShogiAnalysisParserBaseVisitor;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns an item of an engine's line into a step. */
final class ForecastVisitor extends ShogiAnalysisParserBaseVisitor<Forecast> {
  @Override
  public Forecast visitWritten(ShogiAnalysisParser.WrittenContext written) {
    MoveContext move = written.move();
    Color mover = Notation.sideOf(first(written.MARK()));
    return move == null
        ? Forecast.Other.OTHER
        : new Forecast.Play(
            mover, (position, previous) -> resolve(move, mover, position, previous));
  }

  private static ShogiMove resolve(
      MoveContext move, Color mover, PositionView position, @Nullable Square previous) {
    Square to = move.SQUARE() == null ? previous : square(move.SQUARE().getText(), 0);
    if (to == null || mover != position.sideToMove()) {
      throw new IllegalArgumentException("the move does not follow the one before it");
    }
    String piece = move.PIECE().getText();
    PieceType named = PieceType.ofSymbol(piece.charAt(piece.length() - 1));
    PieceType type = piece.length() > 1 ? named.promoted() : named;
    Wording.Action action = move.ACTION() == null ? null : Wording.Action.of(first(move.ACTION()));
    if (move.ORIGIN() != null) {
      Square from = square(move.ORIGIN().getText(), 1);
      return new ShogiMove(Piece.of(mover, type), from, to, action == Wording.Action.PROMOTE);
    }
    return new Wording(
            to,
            type,
            move.SIDE() == null ? null : Wording.Side.of(first(move.SIDE())),
            move.MOTION() == null ? null : Wording.Motion.of(first(move.MOTION())),
            action)
        .resolve(position);
  }

  private static char first(TerminalNode token) {
    return token.getText().charAt(0);
  }

  private static Square square(String text, int index) {
    return Square.of(Japanese.digit(text.charAt(index)), Japanese.digit(text.charAt(index + 1)));
  }

  @Override
  public Forecast visitCsa(ShogiAnalysisParser.CsaContext csa) {
    String text = csa.start.getText();
    Color mover = text.charAt(0) == '+' ? Color.BLACK : Color.WHITE;
    return new Forecast.Play(mover, (position, previous) -> Notation.fromCsa(position, text));
  }

  @Override
  public Forecast visitUsi(ShogiAnalysisParser.UsiContext usi) {
    return new Forecast.Play(
        null, (position, previous) -> Notation.fromUsi(position, usi.getText()));
  }

  @Override
  public Forecast visitNodeCount(ShogiAnalysisParser.NodeCountContext count) {
    return new Forecast.NodeCount(Numbers.count(count.getText()));
  }

  @Override
  public Forecast visitOther(ShogiAnalysisParser.OtherContext other) {
    return Forecast.Other.OTHER;
  }
}
