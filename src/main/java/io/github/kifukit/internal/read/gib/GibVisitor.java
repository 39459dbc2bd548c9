package io.github.kifukit.internal.read.gib;

import static io.github.kifukit.internal.read.LineByLine.number;

import io.github.kifukit.syntax.GibParser;
import io.github.kifukit.syntax.GibParserBaseVisitor;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of a GIB line into a value. */
final class GibVisitor extends GibParserBaseVisitor<GibLine> {
  @Override
  public GibLine visitMark(GibParser.MarkContext line) {
    return switch (line.start.getType()) {
      case GibParser.HEAD_START -> GibLine.Mark.HEAD_START;
      case GibParser.HEAD_END -> GibLine.Mark.HEAD_END;
      case GibParser.GAME_START -> GibLine.Mark.GAME_START;
      default -> GibLine.Mark.GAME_END;
    };
  }

  @Override
  public GibLine visitHeader(GibParser.HeaderContext line) {
    String value = line.VALUE() == null ? "" : line.VALUE().getText();
    return new GibLine.Header(
        line.KEY().getText().strip(),
        String.join("\n", value.replace("\r\r\n", "\n").lines().toList()).strip(),
        line.CLOSE() != null);
  }

  @Override
  public GibLine visitOpening(GibParser.OpeningContext line) {
    return new GibLine.Opening(number(line.serial), number(line.handicap), words(line.REMARK()));
  }

  @Override
  public GibLine visitStone(GibParser.StoneContext line) {
    return new GibLine.Stone(
        number(line.serial),
        number(line.color),
        number(line.x),
        number(line.y),
        words(line.REMARK()));
  }

  @Override
  public GibLine visitPass(GibParser.PassContext line) {
    return new GibLine.Pass(number(line.serial), words(line.REMARK()));
  }

  @Override
  public GibLine visitNoMove(GibParser.NoMoveContext line) {
    return GibLine.Mark.NO_MOVE;
  }

  @Override
  public GibLine visitOther(GibParser.OtherContext line) {
    return line.WORD().isEmpty() && words(line.REMARK()).isEmpty()
        ? GibLine.Mark.NUMBERS
        : GibLine.Mark.UNKNOWN;
  }

  @Override
  public GibLine visitBlank(GibParser.BlankContext line) {
    return GibLine.Mark.BLANK;
  }

  /** Returns what follows the &4 of a remark. */
  private static String words(@Nullable TerminalNode remark) {
    String text = remark == null ? "" : remark.getText();
    return text.substring(Math.min(2, text.length())).strip();
  }
}
