package io.github.kifukit.internal.read.kif;

import io.github.kifukit.internal.read.kakinoki.Line;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.KifParserBaseVisitor;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns the parse tree of one line of KIF into its value. */
final class KifVisitor extends KifParserBaseVisitor<Line> {
  private final TokenValues values;

  KifVisitor(TokenValues values) {
    this.values = values;
  }

  @Override
  public Line.Turn visitMoveLine(KifParser.MoveLineContext line) {
    KifParser.MoveContext move = line.played;
    Line.Play play =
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
    return new Line.Turn(
        offset(line),
        values.number(line.number),
        values.mark(line.mark),
        play,
        values.clock(line.clock),
        line.branch != null,
        values.trailing(line.remark));
  }

  @Override
  public Line visitVariationHeading(KifParser.VariationHeadingContext line) {
    return new Line.Variation(offset(line), values.number(line.COUNT().getSymbol()));
  }

  @Override
  public Line visitHeader(KifParser.HeaderContext line) {
    return values.header(line.start, line.VALUE());
  }

  @Override
  public Line visitComment(KifParser.CommentContext line) {
    return new Line.Remark(offset(line), values.comment(line.start));
  }

  @Override
  public Line visitBookmark(KifParser.BookmarkContext line) {
    return new Line.Bookmark(offset(line), values.afterSign(line.start));
  }

  @Override
  public Line visitHand(KifParser.HandContext line) {
    return new Line.Hand(
        offset(line),
        values.player(line.start),
        line.held().stream().map(held -> values.held(held.start, held.QUANTITY())).toList(),
        !line.THE_REST().isEmpty());
  }

  @Override
  public Line visitDiagram(KifParser.DiagramContext line) {
    return new Line.Diagram(
        offset(line), line.row().stream().map(row -> values.rank(row.start, row.CELL())).toList());
  }

  @Override
  public Line visitSideToMove(KifParser.SideToMoveContext line) {
    return new Line.SideToMove(offset(line), values.player(line.start));
  }

  @Override
  public Line visitCaption(KifParser.CaptionContext line) {
    return new Line.Caption(
        offset(line),
        Objects.requireNonNullElse(values.count(line.COUNT()), 0),
        values.destination(line.LAST_MOVE()));
  }

  @Override
  public Line visitSummary(KifParser.SummaryContext line) {
    return new Line.Summary(
        offset(line), values.count(line.COUNT()), values.stripped(line.RESULT()));
  }

  @Override
  public Line visitDecoration(KifParser.DecorationContext line) {
    return line.FLIP() != null ? new Line.Flip(offset(line)) : new Line.MovesHeading(offset(line));
  }

  @Override
  public Line visitStray(KifParser.StrayContext line) {
    return values.restOfLine(line.start);
  }

  private static int offset(ParserRuleContext line) {
    return line.start.getStartIndex();
  }
}
