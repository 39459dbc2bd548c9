package io.github.kifukit.internal.read.ki2;

import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.Ki2Parser;
import io.github.kifukit.syntax.Ki2ParserBaseVisitor;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns the parse tree of one move or line of KI2 into its value. */
final class Ki2Visitor extends Ki2ParserBaseVisitor<KakinokiLine> {
  private final TokenValues values;

  Ki2Visitor(TokenValues values) {
    this.values = values;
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
        offset(line),
        0,
        values.mark(line.mark),
        play,
        values.clock(line.clock),
        line.branch != null,
        values.trailing(line.remark));
  }

  @Override
  public KakinokiLine visitVariationHeading(Ki2Parser.VariationHeadingContext line) {
    return new KakinokiLine.Variation(offset(line), values.number(line.COUNT().getSymbol()));
  }

  @Override
  public KakinokiLine visitHeader(Ki2Parser.HeaderContext line) {
    return values.header(line.start, line.VALUE());
  }

  @Override
  public KakinokiLine visitComment(Ki2Parser.CommentContext line) {
    return new KakinokiLine.Remark(offset(line), values.comment(line.start));
  }

  @Override
  public KakinokiLine visitBookmark(Ki2Parser.BookmarkContext line) {
    return new KakinokiLine.Bookmark(offset(line), values.afterSign(line.start));
  }

  @Override
  public KakinokiLine visitHand(Ki2Parser.HandContext line) {
    return new KakinokiLine.Hand(
        offset(line),
        values.player(line.start),
        line.held().stream().map(held -> values.held(held.start, held.QUANTITY())).toList(),
        !line.THE_REST().isEmpty());
  }

  @Override
  public KakinokiLine visitDiagram(Ki2Parser.DiagramContext line) {
    return new KakinokiLine.Diagram(
        offset(line), line.row().stream().map(row -> values.rank(row.start, row.CELL())).toList());
  }

  @Override
  public KakinokiLine visitSideToMove(Ki2Parser.SideToMoveContext line) {
    return new KakinokiLine.SideToMove(offset(line), values.player(line.start));
  }

  @Override
  public KakinokiLine visitCaption(Ki2Parser.CaptionContext line) {
    return new KakinokiLine.Caption(
        offset(line),
        Objects.requireNonNullElse(values.count(line.COUNT()), 0),
        values.destination(line.LAST_MOVE()));
  }

  @Override
  public KakinokiLine visitSummary(Ki2Parser.SummaryContext line) {
    return new KakinokiLine.Summary(
        offset(line), values.count(line.COUNT()), values.stripped(line.RESULT()));
  }

  @Override
  public KakinokiLine visitDecoration(Ki2Parser.DecorationContext line) {
    return line.FLIP() != null
        ? new KakinokiLine.Flip(offset(line))
        : new KakinokiLine.MovesHeading(offset(line));
  }

  @Override
  public KakinokiLine visitStray(Ki2Parser.StrayContext line) {
    return values.restOfLine(line.start);
  }

  private static int offset(ParserRuleContext line) {
    return line.start.getStartIndex();
  }
}
