package io.github.kifukit.internal.read.gib;

import static io.github.kifukit.internal.read.LineReader.number;

import io.github.kifukit.syntax.GibParser;
import io.github.kifukit.syntax.GibParserBaseVisitor;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of a GIB line into a value. */
final class GibVisitor extends GibParserBaseVisitor<Item> {
  @Override
  public Item visitMark(GibParser.MarkContext line) {
    return switch (line.start.getType()) {
      case GibParser.HEAD_START -> Item.Mark.HEAD_START;
      case GibParser.HEAD_END -> Item.Mark.HEAD_END;
      case GibParser.GAME_START -> Item.Mark.GAME_START;
      default -> Item.Mark.GAME_END;
    };
  }

  @Override
  public Item visitHeader(GibParser.HeaderContext line) {
    String value = line.VALUE() == null ? "" : line.VALUE().getText();
    return new Item.Header(
        line.KEY().getText().strip(),
        String.join("\n", value.replace("\r\r\n", "\n").lines().toList()).strip(),
        line.CLOSE() != null);
  }

  @Override
  public Item visitOpening(GibParser.OpeningContext line) {
    return new Item.Opening(number(line.serial), number(line.handicap), words(line.REMARK()));
  }

  @Override
  public Item visitStone(GibParser.StoneContext line) {
    return new Item.Stone(
        number(line.serial),
        number(line.color),
        number(line.x),
        number(line.y),
        words(line.REMARK()));
  }

  @Override
  public Item visitPass(GibParser.PassContext line) {
    return new Item.Pass(number(line.serial), words(line.REMARK()));
  }

  @Override
  public Item visitOther(GibParser.OtherContext line) {
    return line.WORD().isEmpty() && words(line.REMARK()).isEmpty()
        ? Item.Mark.NUMBERS
        : Item.Mark.UNKNOWN;
  }

  @Override
  public Item visitBlank(GibParser.BlankContext line) {
    return Item.Mark.BLANK;
  }

  /** Returns what follows the &4 of a remark. */
  private static String words(@Nullable TerminalNode remark) {
    String text = remark == null ? "" : remark.getText();
    return text.substring(Math.min(2, text.length())).strip();
  }
}
