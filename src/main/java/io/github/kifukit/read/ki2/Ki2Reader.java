package io.github.kifukit.read.ki2;

import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.sheet.Sheet;
import io.github.kifukit.read.sheet.WrittenMove;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.Ki2Lexer;
import io.github.kifukit.syntax.Ki2Parser;
import io.github.kifukit.syntax.Ki2ParserBaseVisitor;
import org.jspecify.annotations.Nullable;

/** Visits a KI2 file move by move. */
public final class Ki2Reader extends Ki2ParserBaseVisitor<@Nullable Void> {
  public static final Grammar<Ki2Parser> GRAMMAR =
      new Grammar<>(Ki2Lexer._ATN, Ki2Lexer::new, Ki2Parser::new, Ki2Parser::game);

  private final Sheet sheet;

  private Ki2Reader(Sheet sheet) {
    this.sheet = sheet;
  }

  public static GameReader open(Source text) {
    return GameReader.ofOneGame(
        text, problems -> new Ki2Reader(new Sheet(text, problems, Sheet.Dialect.KI2)).read(text));
  }

  private @Nullable GameRecord read(Source text) {
    Parse<Ki2Parser> parse = GRAMMAR.open(text);
    return sheet.read(parse, () -> visitItem(parse.parser().item()));
  }

  @Override
  public @Nullable Void visitItem(Ki2Parser.ItemContext item) {
    return item.taken != null
        ? visitTurn(item.taken)
        : visit(item.other != null ? item.other : item.heading);
  }

  @Override
  public @Nullable Void visitTurn(Ki2Parser.TurnContext turn) {
    Ki2Parser.MoveContext move = turn.played;
    if (move == null) {
      sheet.end(turn.ending);
    } else {
      if (turn.mark != null) {
        sheet.firstMover(turn.mark);
      }
      sheet.play(
          turn.start,
          turn.mark,
          new WrittenMove(move.square, move.piece, move.side, move.motion, move.action),
          turn.origin);
    }
    if (turn.remark != null) {
      sheet.stray(turn.remark);
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariationHeading(Ki2Parser.VariationHeadingContext line) {
    sheet.variation(line.start, line.count, 1);
    return null;
  }

  @Override
  public @Nullable Void visitHeader(Ki2Parser.HeaderContext line) {
    sheet.header(line.key, line.value);
    return null;
  }

  @Override
  public @Nullable Void visitComment(Ki2Parser.CommentContext line) {
    sheet.comment(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitBookmark(Ki2Parser.BookmarkContext line) {
    sheet.bookmark(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitHand(Ki2Parser.HandContext line) {
    sheet.hand(line.owner, line.pieces, line.rest);
    return null;
  }

  @Override
  public @Nullable Void visitDiagram(Ki2Parser.DiagramContext line) {
    sheet.diagram(
        line.start, line.rows.stream().map(row -> new Sheet.Row(row.start, row.cells)).toList());
    return null;
  }

  @Override
  public @Nullable Void visitSideToMove(Ki2Parser.SideToMoveContext line) {
    sheet.sideToMove(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitCaption(Ki2Parser.CaptionContext line) {
    sheet.caption(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitSummary(Ki2Parser.SummaryContext line) {
    sheet.summary(line.start, line.count, line.result);
    return null;
  }

  @Override
  public @Nullable Void visitDecoration(Ki2Parser.DecorationContext line) {
    sheet.decoration();
    return null;
  }

  @Override
  public @Nullable Void visitStray(Ki2Parser.StrayContext line) {
    sheet.stray(line.start);
    return null;
  }
}
