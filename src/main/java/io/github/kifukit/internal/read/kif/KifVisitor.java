package io.github.kifukit.internal.read.kif;

import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.SheetVisitor;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.KifParserBaseVisitor;
import org.antlr.v4.runtime.tree.RuleNode;

/** Turns the parse tree of one line of KIF into its value. */
final class KifVisitor extends KifParserBaseVisitor<KakinokiLine> {
  private final TokenValues values;
  private final SheetVisitor sheet;

  KifVisitor(TokenValues values) {
    this.values = values;
    sheet = new SheetVisitor(values);
  }

  @Override
  public KakinokiLine.Turn visitMoveLine(KifParser.MoveLineContext line) {
    KifParser.MoveContext move = line.played;
    KakinokiLine.Play play =
        move == null
            ? values.word(line.ending, line.start)
            : values.move(
                line.mark != null ? line.mark : move.start,
                move.square,
                move.piece,
                move.side,
                move.motion,
                move.action,
                line.origin);
    return new KakinokiLine.Turn(
        line.start.getStartIndex(),
        values.number(line.number),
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
