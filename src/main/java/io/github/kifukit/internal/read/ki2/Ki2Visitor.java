package io.github.kifukit.internal.read.ki2;

import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.SheetVisitor;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.Ki2Parser;
import io.github.kifukit.syntax.Ki2ParserBaseVisitor;
import org.antlr.v4.runtime.tree.RuleNode;

/** Turns the parse tree of one move or line of KI2 into its value. */
final class Ki2Visitor extends Ki2ParserBaseVisitor<KakinokiLine> {
  private final TokenValues values;
  private final SheetVisitor sheet;

  Ki2Visitor(TokenValues values) {
    this.values = values;
    sheet = new SheetVisitor(values);
  }

  @Override
  public KakinokiLine.Turn visitTurn(Ki2Parser.TurnContext line) {
    Ki2Parser.MoveContext move = line.played;
    KakinokiLine.Play play =
        move == null
            ? values.word(line.ending, line.start)
            : values.move(
                line.start,
                move.square,
                move.piece,
                move.side,
                move.motion,
                move.action,
                line.origin);
    return new KakinokiLine.Turn(
        line.start.getStartIndex(),
        0,
        values.mark(line.mark),
        play,
        values.clock(line.clock),
        line.branch != null,
        values.trailing(line.remark));
  }

  /** Every line but a move comes here, and is the same in KIF and KI2. */
  @Override
  public KakinokiLine visitChildren(RuleNode line) {
    return sheet.visitChildren(line);
  }
}
