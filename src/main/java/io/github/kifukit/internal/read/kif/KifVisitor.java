package io.github.kifukit.internal.read.kif;

import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.KifParserBaseVisitor;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;

/** Turns the parse tree of one line of KIF into its value. */
final class KifVisitor extends KifParserBaseVisitor<KakinokiLine> {
  private final TokenValues values;

  KifVisitor(TokenValues values) {
    this.values = values;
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
        offset(line),
        values.number(line.number),
        values.mark(line.mark),
        play,
        values.clock(line.clock),
        line.branch != null,
        values.trailing(line.remark));
  }

  @Override
  public KakinokiLine visitVariationHeading(KifParser.VariationHeadingContext line) {
    return new KakinokiLine.Variation(offset(line), values.number(line.COUNT().getSymbol()));
  }

  @Override
  public KakinokiLine visitHeader(KifParser.HeaderContext line) {
    return values.header(line.start, line.VALUE());
  }

  @Override
  public KakinokiLine visitComment(KifParser.CommentContext line) {
    return new KakinokiLine.Remark(offset(line), values.comment(line.start));
  }

  @Override
  public KakinokiLine visitBookmark(KifParser.BookmarkContext line) {
    return new KakinokiLine.Bookmark(offset(line), values.afterSign(line.start));
  }

  @Override
  public KakinokiLine visitHand(KifParser.HandContext line) {
    return new KakinokiLine.Hand(
        offset(line),
        values.player(line.start),
        line.held().stream().map(held -> values.held(held.start, held.QUANTITY())).toList(),
        !line.THE_REST().isEmpty());
  }

  @Override
  public KakinokiLine visitDiagram(KifParser.DiagramContext line) {
    return new KakinokiLine.Diagram(
        offset(line), line.row().stream().map(row -> values.rank(row.start, row.CELL())).toList());
  }

  @Override
  public KakinokiLine visitSideToMove(KifParser.SideToMoveContext line) {
    return new KakinokiLine.SideToMove(offset(line), values.player(line.start));
  }

  @Override
  public KakinokiLine visitCaption(KifParser.CaptionContext line) {
    return new KakinokiLine.Caption(
        offset(line),
        Objects.requireNonNullElse(values.count(line.COUNT()), 0),
        values.destination(line.LAST_MOVE()));
  }

  @Override
  public KakinokiLine visitSummary(KifParser.SummaryContext line) {
    return new KakinokiLine.Summary(
        offset(line), values.count(line.COUNT()), values.stripped(line.RESULT()));
  }

  @Override
  public KakinokiLine visitDecoration(KifParser.DecorationContext line) {
    return line.FLIP() != null
        ? new KakinokiLine.Flip(offset(line))
        : new KakinokiLine.MovesHeading(offset(line));
  }

  @Override
  public KakinokiLine visitStray(KifParser.StrayContext line) {
    return values.restOfLine(line.start);
  }

  private static int offset(ParserRuleContext line) {
    return line.start.getStartIndex();
  }
}
