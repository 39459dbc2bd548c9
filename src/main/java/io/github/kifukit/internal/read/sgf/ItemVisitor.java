package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.dialect.SgfEscaping;
import io.github.kifukit.syntax.SgfParser.MoveContext;
import io.github.kifukit.syntax.SgfParser.NextNodeContext;
import io.github.kifukit.syntax.SgfParser.NodeContext;
import io.github.kifukit.syntax.SgfParser.PlainNodeContext;
import io.github.kifukit.syntax.SgfParser.PropertyAfterVariationContext;
import io.github.kifukit.syntax.SgfParser.PropertyContext;
import io.github.kifukit.syntax.SgfParser.VariationEndContext;
import io.github.kifukit.syntax.SgfParser.VariationStartContext;
import io.github.kifukit.syntax.SgfParserBaseVisitor;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of one item into a value. */
final class ItemVisitor extends SgfParserBaseVisitor<Object> {
  private static final int POINTS = Point.MAX_LINES * Point.MAX_LINES;

  /**
   * The moves that are written like {@code B[pd]}, which are nearly all. Filled on demand; a race
   * only makes an equal twin.
   */
  private static final @Nullable SgfMove[] USUAL_MOVES = new SgfMove[2 * POINTS];

  private final Characters text;

  ItemVisitor(Characters text) {
    this.text = text;
  }

  @Override
  public Item visitNextNode(NextNodeContext item) {
    return visitNode(item.node());
  }

  @Override
  public Item visitVariationStart(VariationStartContext item) {
    return Item.Parenthesis.OPEN;
  }

  @Override
  public Item visitVariationEnd(VariationEndContext item) {
    return Item.Parenthesis.CLOSE;
  }

  @Override
  public Item visitPropertyAfterVariation(PropertyAfterVariationContext item) {
    return visitProperty(item.property());
  }

  @Override
  public SgfNode visitNode(NodeContext node) {
    SgfNode value = new SgfNode(node.start.getStartIndex());
    for (int i = 1; i < node.children.size(); i++) {
      ParseTree child = node.children.get(i);
      if (child instanceof MoveContext move) {
        value.addMove(visitMove(move), move.start.getStartIndex());
      } else {
        value.add(visitProperty((PropertyContext) child));
      }
    }
    return value;
  }

  @Override
  public SgfNode visitPlainNode(PlainNodeContext node) {
    int start = node.start.getStartIndex();
    return new SgfNode(start, move(node, start + 1), start + 1);
  }

  @Override
  public SgfMove visitMove(MoveContext move) {
    return move(move, move.start.getStartIndex());
  }

  /** Returns the move that starts at an offset in a rule's first token. */
  private SgfMove move(ParserRuleContext rule, int start) {
    int index = rule.start == rule.stop ? usualIndex(start, rule.stop.getStopIndex()) : -1;
    SgfMove known = index < 0 ? null : USUAL_MOVES[index];
    return known != null ? known : newMove(rule, start, index);
  }

  private SgfMove newMove(ParserRuleContext rule, int start, int index) {
    String id = Ids.ofMove(text.text(start, rule.start.getStopIndex() + 1));
    SgfMove value = SgfMove.of(id.equals("B") ? Color.BLACK : Color.WHITE, values(id, rule, 0));
    if (index >= 0) {
      USUAL_MOVES[index] = value;
    }
    return value;
  }

  private int usualIndex(int start, int stop) {
    if (stop != start + 4 || text.charAt(start + 1) != '[') {
      return -1;
    }
    int side = text.charAt(start) == 'B' || text.charAt(start) == 'b' ? 0 : POINTS;
    int column = Point.line(text.charAt(start + 2));
    int row = Point.line(text.charAt(start + 3));
    return column < 0 || row < 0 ? -1 : side + row * Point.MAX_LINES + column;
  }

  @Override
  public WrittenProperty visitProperty(PropertyContext property) {
    int start = property.start.getStartIndex();
    String id = Ids.at(text, start, property.start.getStopIndex() + 1);
    WrittenProperty written = new WrittenProperty(id, values(id, property, 1), start);
    written.end = property.stop.getStopIndex() + 1;
    return written;
  }

  /** Returns the values in a rule's tokens, from one of them on. */
  private List<String> values(String id, ParserRuleContext rule, int first) {
    int count = rule.children.size() - first;
    if (count == 1) {
      return List.of(value(id, rule.stop));
    }
    List<String> values = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      values.add(value(id, ((TerminalNode) rule.children.get(first + i)).getSymbol()));
    }
    return values;
  }

  private String value(String id, Token token) {
    int start = token.getStartIndex() + 1;
    while (text.charAt(start - 1) != '[') {
      start++;
    }
    return SgfEscaping.unescape(id, text.text(start, token.getStopIndex()));
  }
}
