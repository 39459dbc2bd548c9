package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.syntax.KifLexer;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.AbstractParseTreeVisitor;
import org.antlr.v4.runtime.tree.RuleNode;

/**
 * Turns the parse tree of a {@code sheetLine} or a {@code variationHeading}, which KIF and KI2 have
 * in common, into its value.
 *
 * <p>ANTLR generates separate tree classes for the two grammars, but their tokens are the same. So
 * this visitor knows an alternative by its first token, as the parsers do, and not by its class.
 */
public final class SheetVisitor extends AbstractParseTreeVisitor<KakinokiLine> {
  private final TokenValues values;

  public SheetVisitor(TokenValues values) {
    this.values = values;
  }

  @Override
  public KakinokiLine visitChildren(RuleNode tree) {
    ParserRuleContext line = (ParserRuleContext) tree;
    Token first = line.start;
    return switch (first.getType()) {
      case KifLexer.KEY -> values.header(first, line.getToken(KifLexer.VALUE, 0));
      case KifLexer.COMMENT, KifLexer.ANALYSIS ->
          new KakinokiLine.Remark(offset(line), values.comment(first));
      case KifLexer.BOOKMARK -> new KakinokiLine.Bookmark(offset(line), values.afterSign(first));
      case KifLexer.HAND_OWNER -> visitHand(line);
      case KifLexer.FILE_LABELS, KifLexer.BORDER -> visitDiagram(line);
      case KifLexer.SIDE_TO_MOVE -> new KakinokiLine.SideToMove(offset(line), values.player(first));
      case KifLexer.CAPTION -> visitCaption(line);
      case KifLexer.UNTIL -> visitSummary(line);
      case KifLexer.MOVES_HEADING -> new KakinokiLine.MovesHeading(offset(line));
      case KifLexer.FLIP -> new KakinokiLine.Flip(offset(line));
      case KifLexer.VARIATION -> visitVariationHeading(line);
      default -> values.restOfLine(first);
    };
  }

  private KakinokiLine visitHand(ParserRuleContext line) {
    return new KakinokiLine.Hand(
        offset(line),
        values.player(line.start),
        values.isOfHandicapGame(line.start),
        subtrees(line).stream()
            .map(held -> values.held(held.start, held.getToken(KifLexer.QUANTITY, 0)))
            .toList(),
        line.getToken(KifLexer.THE_REST, 0) != null);
  }

  private KakinokiLine visitDiagram(ParserRuleContext line) {
    return new KakinokiLine.Diagram(
        offset(line),
        subtrees(line).stream()
            .map(row -> values.rank(row.start, row.getTokens(KifLexer.CELL)))
            .toList());
  }

  private KakinokiLine visitCaption(ParserRuleContext line) {
    return new KakinokiLine.Caption(
        offset(line),
        Objects.requireNonNullElse(values.count(line.getToken(KifLexer.COUNT, 0)), 0),
        values.destination(line.getToken(KifLexer.LAST_MOVE, 0)));
  }

  private KakinokiLine visitSummary(ParserRuleContext line) {
    return new KakinokiLine.Summary(
        offset(line),
        values.count(line.getToken(KifLexer.COUNT, 0)),
        values.stripped(line.getToken(KifLexer.RESULT, 0)));
  }

  private KakinokiLine visitVariationHeading(ParserRuleContext line) {
    return new KakinokiLine.Variation(
        offset(line),
        values.number(line.getToken(KifLexer.COUNT, 0).getSymbol()),
        values.stripped(line.getToken(KifLexer.RESULT, 0)));
  }

  private static List<ParserRuleContext> subtrees(ParserRuleContext line) {
    return line.getRuleContexts(ParserRuleContext.class);
  }

  private static int offset(ParserRuleContext line) {
    return line.start.getStartIndex();
  }
}
