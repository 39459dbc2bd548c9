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
import io.github.kifukit.syntax.ShogiAnalysisLexer;
import io.github.kifukit.syntax.ShogiAnalysisParser;
import io.github.kifukit.syntax.ShogiAnalysisParser.MoveContext;
import io.github.kifukit.syntax.ShogiAnalysisParserBaseVisitor;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns an item of an engine's line into a step. */
final class ForecastVisitor extends ShogiAnalysisParserBaseVisitor<Forecast> {
  @Override
  public Forecast visitWritten(ShogiAnalysisParser.WrittenContext written) {
    MoveContext move = written.move();
    if (move == null) {
      return Forecast.Other.OTHER;
    }
    Token piece = (Token) move.getChild(1).getPayload();
    Wording.Side side = null;
    Wording.Motion motion = null;
    Wording.Action action = null;
    Square from = null;
    // Most moves have none of these, and asking for each by name would search the tree four times.
    for (int i = 2; i < move.getChildCount(); i++) {
      Token word = (Token) move.getChild(i).getPayload();
      switch (word.getType()) {
        case ShogiAnalysisLexer.SIDE -> side = Wording.Side.of(charOf(word, 0));
        case ShogiAnalysisLexer.MOTION -> motion = Wording.Motion.of(charOf(word, 0));
        case ShogiAnalysisLexer.ACTION -> action = Wording.Action.of(charOf(word, 0));
        default -> from = square(word, 1);
      }
    }
    return new JapaneseMove(
        Notation.sideOf(charOf(written.start, 0)),
        move.start.getType() == ShogiAnalysisLexer.SAME ? null : square(move.start, 0),
        charOf(piece, 0) == '成'
            ? PieceType.ofSymbol(charOf(piece, 1)).promoted()
            : PieceType.ofSymbol(charOf(piece, 0)),
        side,
        motion,
        action,
        from);
  }

  /** A move without a square goes where the one before it went. */
  private record JapaneseMove(
      Color mover,
      @Nullable Square square,
      PieceType type,
      Wording.@Nullable Side side,
      Wording.@Nullable Motion motion,
      Wording.@Nullable Action action,
      @Nullable Square from)
      implements Forecast.Play {
    @Override
    public ShogiMove in(PositionView position, @Nullable Square previous) {
      Square to = square == null ? previous : square;
      if (to == null || mover != position.sideToMove()) {
        throw new IllegalArgumentException("the move does not follow the one before it");
      }
      return from == null
          ? new Wording(to, type, side, motion, action).resolve(position)
          : new ShogiMove(Piece.of(mover, type), from, to, action == Wording.Action.PROMOTE);
    }
  }

  /** Lines have many tokens, so they are read in place, and no string is made. */
  private static char charOf(Token token, int index) {
    return ((Characters) token.getInputStream()).charAt(token.getStartIndex() + index);
  }

  private static Square square(Token token, int index) {
    return Square.of(
        Japanese.digit(charOf(token, index)), Japanese.digit(charOf(token, index + 1)));
  }

  @Override
  public Forecast visitCsa(ShogiAnalysisParser.CsaContext csa) {
    Token move = csa.start;
    try {
      return new CsaMove(
          Piece.of(
              charOf(move, 0) == '+' ? Color.BLACK : Color.WHITE,
              PieceType.ofCsa(charOf(move, 5), charOf(move, 6))),
          charOf(move, 1) == '0' && charOf(move, 2) == '0' ? null : square(move, 1),
          square(move, 3));
    } catch (IllegalArgumentException noPieceOrSquare) {
      return Forecast.Other.OTHER;
    }
  }

  private record CsaMove(Piece after, @Nullable Square from, Square to) implements Forecast.Play {
    @Override
    public Color mover() {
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
    public @Nullable Color mover() {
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
