package io.github.kifukit.internal.read.ugf;

import static io.github.kifukit.internal.read.LineReader.number;

import io.github.kifukit.game.Color;
import io.github.kifukit.syntax.UgfParser;
import io.github.kifukit.syntax.UgfParserBaseVisitor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the parse tree of a UGF line into a value. */
final class UgfVisitor extends UgfParserBaseVisitor<Item> {
  @Override
  public Item visitSection(UgfParser.SectionContext line) {
    String name = line.start.getText();
    return line.TEXT() == null || line.TEXT().getText().isBlank()
        ? new Item.Section(name.substring(1, name.length() - 1))
        : Item.Mark.PLAIN;
  }

  @Override
  public Item visitHeader(UgfParser.HeaderContext line) {
    return new Item.Header(
        line.KEY().getText().replace('=', ' ').strip(),
        line.TEXT() == null ? "" : line.TEXT().getText().strip());
  }

  @Override
  public Item visitStone(UgfParser.StoneContext line) {
    String stone = line.STONE().getText();
    char side = stone.substring("QP,".length()).strip().charAt(0);
    return new Item.Stone(
        stone.charAt(0) - 'A' + 1,
        stone.charAt(1) - 'A' + 1,
        side == 'B' ? Color.BLACK : side == 'W' ? Color.WHITE : null,
        number(line.number),
        line.seconds == null ? 0 : number(line.seconds));
  }

  @Override
  public Item visitReviewNode(UgfParser.ReviewNodeContext line) {
    return new Item.ReviewNode(number(line.id), number(line.color), number(line.x), number(line.y));
  }

  @Override
  public Item visitReviewComment(UgfParser.ReviewCommentContext line) {
    return new Item.ReviewComment(number(line.id));
  }

  @Override
  public Item visitTextStart(UgfParser.TextStartContext line) {
    return new Item.TextStart(line.move == null ? null : number(line.move));
  }

  /** The other fields are numbers: the corners of the view, and a count of the figures. */
  @Override
  public Item visitFigureStart(UgfParser.FigureStartContext line) {
    return new Item.FigureStart(
        number(line.move), words(line.field().stream().filter(field -> field.WORD() != null)));
  }

  @Override
  public Item visitLabel(UgfParser.LabelContext line) {
    return new Item.Label(number(line.x), number(line.y), words(line.field().stream()));
  }

  @Override
  public Item visitMark(UgfParser.MarkContext line) {
    return switch (line.start.getType()) {
      case UgfParser.VARIATION -> Item.Mark.VARIATION;
      case UgfParser.VARIATION_END -> Item.Mark.VARIATION_END;
      case UgfParser.TEXT_END -> Item.Mark.TEXT_END;
      default -> Item.Mark.FIGURE_END;
    };
  }

  @Override
  public Item visitPlain(UgfParser.PlainContext line) {
    return line.FIRST_SIGN() == null ? Item.Mark.BLANK : Item.Mark.PLAIN;
  }

  private static String words(Stream<UgfParser.FieldContext> fields) {
    return fields.map(ParseTree::getText).collect(Collectors.joining(" "));
  }
}
