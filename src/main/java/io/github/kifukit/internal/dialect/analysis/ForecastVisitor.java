package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.antlr.Characters;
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
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns an item of an engine's line into a step. */
final class ForecastVisitor extends ShogiAnalysisParserBaseVisitor<Forecast> {
  @Override
  public Forecast visitWritten(ShogiAnalysisParser.WrittenContext written) {
    MoveContext move = written.move();
    return move == null
        ? Forecast.Other.OTHER
        : new JapaneseMove(Notation.sideOf(first(written.MARK())), move);
  }

  private record JapaneseMove(Color side, MoveContext move) implements Forecast.Play {
    @Override
    public ShogiMove in(PositionView position, @Nullable Square previous) {
      Square to = move.SQUARE() == null ? previous : square(move.start, 0);
      if (to == null || side != position.sideToMove()) {
        throw new IllegalArgumentException("the move does not follow the one before it");
      }
      String piece = move.PIECE().getText();
      PieceType named = PieceType.ofSymbol(piece.charAt(piece.length() - 1));
      PieceType type = piece.length() > 1 ? named.promoted() : named;
      Wording.Action action =
          move.ACTION() == null ? null : Wording.Action.of(first(move.ACTION()));
      if (move.ORIGIN() != null) {
        Square from = square(move.stop, 1);
        return new ShogiMove(Piece.of(side, type), from, to, action == Wording.Action.PROMOTE);
      }
      return new Wording(
              to,
              type,
              move.SIDE() == null ? null : Wording.Side.of(first(move.SIDE())),
              move.MOTION() == null ? null : Wording.Motion.of(first(move.MOTION())),
              action)
          .resolve(position);
    }
  }

  private static char first(TerminalNode token) {
    return token.getText().charAt(0);
  }

  private static Square square(Token token, int skipped) {
    Characters text = (Characters) token.getInputStream();
    int file = token.getStartIndex() + skipped;
    return Square.of(Japanese.digit(text.charAt(file)), Japanese.digit(text.charAt(file + 1)));
  }

  @Override
  public Forecast visitCsa(ShogiAnalysisParser.CsaContext csa) {
    // Most steps are these, so they are read in place, and no string is made.
    Characters text = (Characters) csa.start.getInputStream();
    int sign = csa.start.getStartIndex();
    try {
      return new CsaMove(
          Piece.of(
              text.charAt(sign) == '+' ? Color.BLACK : Color.WHITE,
              PieceType.ofCsa(text.charAt(sign + 5), text.charAt(sign + 6))),
          text.charAt(sign + 1) == '0' && text.charAt(sign + 2) == '0'
              ? null
              : square(csa.start, 1),
          square(csa.start, 3));
    } catch (IllegalArgumentException noPieceOrSquare) {
      return Forecast.Other.OTHER;
    }
  }

  private record CsaMove(Piece after, @Nullable Square from, Square to) implements Forecast.Play {
    @Override
    public Color side() {
      return after.color();
    }

    @Override
    public ShogiMove in(PositionView position, @Nullable Square previous) {
      return Notation.endingAs(after, position, from, to);
    }
  }

  @Override
  public Forecast visitUsi(ShogiAnalysisParser.UsiContext usi) {
    return new UsiMove(usi.start.getText());
  }

  private record UsiMove(String text) implements Forecast.Play {
    @Override
    public @Nullable Color side() {
      return null;
    }

    @Override
    public ShogiMove in(PositionView position, @Nullable Square previous) {
      return Notation.fromUsi(position, text);
    }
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
