package io.github.kifukit.internal.read.ugf;

import static io.github.kifukit.internal.read.LineByLine.number;

import io.github.kifukit.game.Color;
import io.github.kifukit.syntax.UgfParser;
import io.github.kifukit.syntax.UgfParserBaseVisitor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the parse tree of a UGF line into a value. */
final class UgfVisitor extends UgfParserBaseVisitor<UgfLine> {
  @Override
  public UgfLine visitSection(UgfParser.SectionContext line) {
    String name = line.start.getText();
    return line.TEXT() == null || line.TEXT().getText().isBlank()
        ? new UgfLine.Section(name.substring(1, name.length() - 1))
        : UgfLine.Mark.PLAIN;
  }

  @Override
  public UgfLine visitHeader(UgfParser.HeaderContext line) {
    return new UgfLine.Header(
        line.KEY().getText().replace('=', ' ').strip(),
        line.TEXT() == null ? "" : line.TEXT().getText().strip());
  }

  @Override
  public UgfLine visitStone(UgfParser.StoneContext line) {
    String stone = line.STONE().getText();
    char side = stone.substring("QP,".length()).strip().charAt(0);
    return new UgfLine.Stone(
        stone.charAt(0) - 'A' + 1,
        stone.charAt(1) - 'A' + 1,
        side == 'B' ? Color.BLACK : side == 'W' ? Color.WHITE : null,
        number(line.number),
        line.seconds == null ? 0 : number(line.seconds));
  }

  @Override
  public UgfLine visitReviewNode(UgfParser.ReviewNodeContext line) {
    return new UgfLine.ReviewNode(
        number(line.id), number(line.color), number(line.x), number(line.y));
  }

  @Override
  public UgfLine visitReviewComment(UgfParser.ReviewCommentContext line) {
    return new UgfLine.ReviewComment(number(line.id));
  }

  @Override
  public UgfLine visitTextStart(UgfParser.TextStartContext line) {
    return new UgfLine.TextStart(line.move == null ? null : number(line.move));
  }

  /** The other fields are numbers: a move, the corners of the view, and a count of the figures. */
  @Override
  public UgfLine visitFigureStart(UgfParser.FigureStartContext line) {
    return new UgfLine.FigureStart(
        words(line.field().stream().filter(field -> field.WORD() != null)));
  }

  @Override
  public UgfLine visitLabel(UgfParser.LabelContext line) {
    return new UgfLine.Label(number(line.x), number(line.y), words(line.field().stream()));
  }

  @Override
  public UgfLine visitMark(UgfParser.MarkContext line) {
    return switch (line.start.getType()) {
      case UgfParser.VARIATION -> UgfLine.Mark.VARIATION;
      case UgfParser.VARIATION_END -> UgfLine.Mark.VARIATION_END;
      case UgfParser.TEXT_END -> UgfLine.Mark.TEXT_END;
      default -> UgfLine.Mark.FIGURE_END;
    };
  }

  @Override
  public UgfLine visitPlain(UgfParser.PlainContext line) {
    return line.FIRST_SIGN() == null ? UgfLine.Mark.BLANK : UgfLine.Mark.PLAIN;
  }

  private static String words(Stream<UgfParser.FieldContext> fields) {
    return fields.map(ParseTree::getText).collect(Collectors.joining(" "));
  }
}
