package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.match.Condition;
import io.github.kifukit.internal.match.Whose;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.syntax.ShogiPatternLexer;
import io.github.kifukit.syntax.ShogiPatternParser;
import io.github.kifukit.syntax.ShogiPatternParserBaseVisitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Visits the conditions of a shogi pattern. */
class Conditions extends ShogiPatternParserBaseVisitor<Condition> {

  final Source text;

  Conditions(Source text) {
    this.text = text;
  }

  /** Returns conditions that must all hold. */
  final List<Condition> all(List<ShogiPatternParser.ChoiceContext> choices) {
    List<Condition> all = new ArrayList<>();
    // A square with a side mark and one without may be seen from different sides.
    Set<Map.Entry<Square, Boolean>> taken = new HashSet<>();
    for (ShogiPatternParser.ChoiceContext choice : choices) {
      Condition condition = visit(choice);
      if (condition instanceof Condition.Placement piece
          && !taken.add(Map.entry(piece.square(), piece.whose().isFixed()))) {
        Token square = choice.condition(0).fact().getStart();
        throw text.mistake(square, piece.square() + " has a piece already");
      }
      // A limit comes first: once it has passed, the rest need never be tested again.
      all.add(condition.awaits(Color.BLACK) == 0 ? 0 : all.size(), condition);
    }
    return List.copyOf(all);
  }

  @Override
  public Condition visitChoice(ShogiPatternParser.ChoiceContext choice) {
    List<Condition> choices = choice.condition().stream().map(this::visit).toList();
    return choices.size() == 1 ? choices.get(0) : new Condition.AnyOf(choices);
  }

  @Override
  public Condition visitCondition(ShogiPatternParser.ConditionContext condition) {
    Condition fact = visit(condition.fact());
    return condition.NOT() == null ? fact : new Condition.Not(fact);
  }

  @Override
  public Condition visitPlacement(ShogiPatternParser.PlacementContext placement) {
    String square = placement.square.getText();
    return new Condition.Placement(
        whose(placement),
        Square.of(Japanese.digit(square.charAt(0)), Japanese.digit(square.charAt(1))),
        placement.EMPTY() == null ? pieceType(placement.piece.getText()) : null);
  }

  private static PieceType pieceType(String piece) {
    PieceType named = PieceType.ofSymbol(piece.charAt(piece.length() - 1));
    return piece.length() > 1 ? named.promoted() : named;
  }

  @Override
  public Condition visitHand(ShogiPatternParser.HandContext hand) {
    String written = hand.getText();
    int least = written.length() > 2 ? Japanese.digit(written.charAt(2)) : 1;
    return new Condition.InHand(whose(hand), PieceType.ofSymbol(written.charAt(1)), least);
  }

  @Override
  public Condition visitMoveLimit(ShogiPatternParser.MoveLimitContext limit) {
    return new Condition.ByMove(Integer.parseInt(limit.getText().substring("by".length()).strip()));
  }

  @Override
  public Condition visitCalm(ShogiPatternParser.CalmContext calm) {
    return new Condition.Calm(calm.BEFORE_EXCHANGE() != null);
  }

  @Override
  public Condition visitFormation(ShogiPatternParser.FormationContext formation) {
    throw text.mistake(formation.getStart(), "only a file of openings can refer to a name");
  }

  @Override
  public Condition visitStones(ShogiPatternParser.StonesContext stones) {
    throw text.mistake(stones.getStart(), "a shogi pattern cannot hold a Go diagram");
  }

  static Whose whose(ShogiPatternParser.FactContext fact) {
    Token mark = ((ShogiPatternParser.ConditionContext) fact.getParent()).side;
    if (mark == null || mark.getType() == ShogiPatternLexer.OPPONENT) {
      return mark == null ? Whose.OWN : Whose.OPPONENT;
    }
    return Notation.sideOf(mark.getText().charAt(0)) == Color.BLACK ? Whose.BLACK : Whose.WHITE;
  }
}
