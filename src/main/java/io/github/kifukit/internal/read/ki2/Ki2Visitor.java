package io.github.kifukit.internal.read.ki2;

import io.github.kifukit.internal.read.kakinoki.Line;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.Ki2Parser;
import io.github.kifukit.syntax.Ki2ParserBaseVisitor;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns the parse tree of one move or line of KI2 into its value. */
final class Ki2Visitor extends Ki2ParserBaseVisitor<Line> {
  private final TokenValues values;

  Ki2Visitor(TokenValues values) {
    this.values = values;
  }

  @Override
  public Line.Turn visitTurn(Ki2Parser.TurnContext line) {
    Ki2Parser.MoveContext move = line.played;
    Line.Play play =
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
    return new Line.Turn(
        offset(line),
        0,
        values.mark(line.mark),
        play,
        values.clock(line.clock),
        line.branch != null,
        values.trailing(line.remark));
  }

  @Override
  public Line visitVariationHeading(Ki2Parser.VariationHeadingContext line) {
    return new Line.Variation(offset(line), values.number(line.COUNT().getSymbol()));
  }

  @Override
  public Line visitHeader(Ki2Parser.HeaderContext line) {
    return values.header(line.start, line.VALUE());
  }

  @Override
  public Line visitComment(Ki2Parser.CommentContext line) {
    return new Line.Remark(offset(line), values.comment(line.start));
  }

  @Override
  public Line visitBookmark(Ki2Parser.BookmarkContext line) {
    return new Line.Bookmark(offset(line), values.afterSign(line.start));
  }

  @Override
  public Line visitHand(Ki2Parser.HandContext line) {
    return new Line.Hand(
        offset(line),
        values.player(line.start),
        line.held().stream().map(held -> values.held(held.start, held.QUANTITY())).toList(),
        !line.THE_REST().isEmpty());
  }

  @Override
  public Line visitDiagram(Ki2Parser.DiagramContext line) {
    return new Line.Diagram(
        offset(line), line.row().stream().map(row -> values.rank(row.start, row.CELL())).toList());
  }

  @Override
  public Line visitSideToMove(Ki2Parser.SideToMoveContext line) {
    return new Line.SideToMove(offset(line), values.player(line.start));
  }

  @Override
  public Line visitCaption(Ki2Parser.CaptionContext line) {
    return new Line.Caption(
        offset(line),
        Objects.requireNonNullElse(values.count(line.COUNT()), 0),
        values.destination(line.LAST_MOVE()));
  }

  @Override
  public Line visitSummary(Ki2Parser.SummaryContext line) {
    return new Line.Summary(
        offset(line), values.count(line.COUNT()), values.stripped(line.RESULT()));
  }

  @Override
  public Line visitDecoration(Ki2Parser.DecorationContext line) {
    return line.FLIP() != null ? new Line.Flip(offset(line)) : new Line.MovesHeading(offset(line));
  }

  @Override
  public Line visitStray(Ki2Parser.StrayContext line) {
    return values.restOfLine(line.start);
  }

  private static int offset(ParserRuleContext line) {
    return line.start.getStartIndex();
  }
}
