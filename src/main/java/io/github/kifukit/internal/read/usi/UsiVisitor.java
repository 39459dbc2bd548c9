package io.github.kifukit.internal.read.usi;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.syntax.UsiParser;
import io.github.kifukit.syntax.UsiParserBaseVisitor;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the parse trees of a USI line into values. */
final class UsiVisitor extends UsiParserBaseVisitor<UsiPart> {
  @Override
  public UsiPart visitOpening(UsiParser.OpeningContext opening) {
    return opening.position == null
        ? new UsiPart.Opening(opening.start.getStartIndex(), null)
        : visitSfen(opening.position);
  }

  @Override
  public UsiPart visitSfen(UsiParser.SfenContext sfen) {
    return new UsiPart.Opening(
        sfen.start.getStartIndex(),
        sfen.children.stream().map(ParseTree::getText).collect(joining(" ")));
  }

  @Override
  public UsiPart visitTurn(UsiParser.TurnContext turn) {
    return turn.MOVE() != null
        ? new UsiPart.Move(turn.start.getStartIndex(), turn.start.getText())
        : new UsiPart.Ending(turn.start.getStartIndex(), turn.start.getText());
  }
}
