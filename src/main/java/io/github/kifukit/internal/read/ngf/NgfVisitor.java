package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.property.Values;
import io.github.kifukit.syntax.NgfParser;
import io.github.kifukit.syntax.NgfParserBaseVisitor;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the parse tree of an NGF line into a value. */
final class NgfVisitor extends NgfParserBaseVisitor<NgfLine> {
  private final Source text;

  NgfVisitor(Source text) {
    this.text = text;
  }

  /** A move's number is in base 26, from AA for 0. The first line of the board is B. */
  @Override
  public NgfLine visitMove(NgfParser.MoveContext line) {
    String move = line.MOVE().getText();
    return new NgfLine.Stone(
        26 * (move.charAt(2) - 'A') + (move.charAt(3) - 'A'),
        move.charAt(4) == 'B' ? Color.BLACK : Color.WHITE,
        move.charAt(5) - 'B',
        move.charAt(6) - 'B');
  }

  @Override
  public NgfLine visitComment(NgfParser.CommentContext line) {
    String opening = line.COMMENT_START().getText();
    return new NgfLine.Comment(
        Values.number(opening.substring("IDB[".length(), opening.length() - 1)).orElse(-1),
        line.COMMENT().stream().map(ParseTree::getText).collect(Collectors.joining()).strip(),
        line.COMMENT_END() != null);
  }

  @Override
  public NgfLine visitWords(NgfParser.WordsContext line) {
    return new NgfLine.Words(
        line.getChildCount() == 0
            ? ""
            : text.text(line.start.getStartIndex(), line.stop.getStopIndex() + 1));
  }
}
