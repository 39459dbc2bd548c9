package io.github.kifukit.internal.read.usi;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.syntax.UsiParser;
import io.github.kifukit.syntax.UsiParserBaseVisitor;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the parse trees of a USI line into values. */
final class UsiVisitor extends UsiParserBaseVisitor<Item> {
  @Override
  public Item visitOpening(UsiParser.OpeningContext opening) {
    return opening.position == null
        ? new Item.Opening(opening.start.getStartIndex(), null)
        : visitSfen(opening.position);
  }

  @Override
  public Item visitSfen(UsiParser.SfenContext sfen) {
    return new Item.Opening(
        sfen.start.getStartIndex(),
        sfen.children.stream().map(ParseTree::getText).collect(joining(" ")));
  }

  @Override
  public Item visitTurn(UsiParser.TurnContext turn) {
    return turn.MOVE() != null
        ? new Item.Move(turn.start.getStartIndex(), turn.start.getText())
        : new Item.Ending(turn.start.getStartIndex(), turn.start.getText());
  }
}
