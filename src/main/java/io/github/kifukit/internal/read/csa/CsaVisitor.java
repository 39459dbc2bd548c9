package io.github.kifukit.internal.read.csa;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.syntax.CsaParser;
import io.github.kifukit.syntax.CsaParserBaseVisitor;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of one statement of CSA into its value. */
final class CsaVisitor extends CsaParserBaseVisitor<Statement> {
  /** Seconds with more digits than these are no time that a game took. */
  private static final int MOST_DIGITS = 12;

  private final Characters text;

  CsaVisitor(Characters text) {
    this.text = text;
  }

  @Override
  public Statement visitMove(CsaParser.MoveContext move) {
    int sign = offset(move);
    return new Statement.Move(sign, side(sign), square(sign + 1), square(sign + 3), type(sign + 5));
  }

  @Override
  public Statement visitTime(CsaParser.TimeContext time) {
    long millis = millis(time.start);
    return millis < 0
        ? new Statement.BadTime(offset(time))
        : new Statement.Time(offset(time), millis);
  }

  @Override
  public Statement visitEnding(CsaParser.EndingContext ending) {
    return new Statement.Ending(offset(ending), text.text(ending.start, 1));
  }

  @Override
  public Statement visitComment(CsaParser.CommentContext comment) {
    return new Statement.Remark(
        offset(comment), CommentLines.STARRED.read(text.text(comment.start, 2)));
  }

  @Override
  public Statement visitVersion(CsaParser.VersionContext version) {
    return new Statement.Version(offset(version));
  }

  @Override
  public Statement visitHeader(CsaParser.HeaderContext header) {
    return new Statement.Header(
        offset(header),
        header.NAME() != null
            ? header.NAME().getText()
            : text.text(offset(header) + 1, header.start.getStopIndex()),
        header.VALUE() == null ? "" : Japanese.strip(header.VALUE().getText()));
  }

  @Override
  public Statement visitEvenStart(CsaParser.EvenStartContext start) {
    return new Statement.EvenStart(offset(start), placed(start.PLACED()));
  }

  @Override
  public Statement visitRow(CsaParser.RowContext row) {
    List<@Nullable Piece> cells = new ArrayList<>();
    for (TerminalNode cell : row.CELL()) {
      int sign = cell.getSymbol().getStartIndex();
      cells.add(text.charAt(sign) == '*' ? null : Piece.of(side(sign), type(sign + 1)));
    }
    return new Statement.Row(offset(row), digit(offset(row) + 1), cells);
  }

  @Override
  public Statement visitPlacement(CsaParser.PlacementContext placement) {
    return new Statement.Placement(
        offset(placement), side(offset(placement) + 1), placed(placement.PLACED()));
  }

  @Override
  public Statement visitSideToMove(CsaParser.SideToMoveContext sign) {
    return new Statement.SideToMove(offset(sign), side(offset(sign)));
  }

  @Override
  public Statement visitSummary(CsaParser.SummaryContext summary) {
    String line = summary.getText().stripTrailing();
    Color winner = line.endsWith("win") ? Color.WHITE : line.endsWith("lose") ? Color.BLACK : null;
    return new Statement.Summary(offset(summary), line.split(":", 3)[1], winner);
  }

  @Override
  public Statement visitVerdict(CsaParser.VerdictContext verdict) {
    String[] parts = verdict.getText().strip().split("_WIN_|DRAW_", 2);
    Color winner =
        parts[0].endsWith("SENTE") ? Color.BLACK : parts[0].endsWith("GOTE") ? Color.WHITE : null;
    return new Statement.Summary(offset(verdict), parts[1], winner);
  }

  @Override
  public Statement visitRating(CsaParser.RatingContext rating) {
    String line = rating.getText().stripTrailing();
    String number = line.substring(line.lastIndexOf(':') + 1);
    return new Statement.Rating(
        offset(rating),
        line.startsWith("'black") ? Color.BLACK : Color.WHITE,
        number.endsWith(".0") ? number.substring(0, number.length() - 2) : number);
  }

  @Override
  public Statement visitServerHeader(CsaParser.ServerHeaderContext header) {
    String[] parts = text.text(header.start, 1).split(":", 2);
    return new Statement.ServerHeader(offset(header), parts[0], Japanese.strip(parts[1]));
  }

  @Override
  public Statement visitFileComment(CsaParser.FileCommentContext comment) {
    return new Statement.FileComment(offset(comment), text.text(comment.start, 1));
  }

  @Override
  public Statement visitStray(CsaParser.StrayContext stray) {
    return stray.BAD_TIME() != null
        ? new Statement.BadTime(offset(stray))
        : new Statement.Stray(offset(stray), stray.getText());
  }

  private static int offset(ParserRuleContext statement) {
    return statement.start.getStartIndex();
  }

  private List<Statement.Placed> placed(List<TerminalNode> pieces) {
    List<Statement.Placed> placed = new ArrayList<>();
    for (TerminalNode piece : pieces) {
      int start = piece.getSymbol().getStartIndex();
      placed.add(
          new Statement.Placed(
              square(start), piece.getText().endsWith("AL") ? null : type(start + 2)));
    }
    return placed;
  }

  private Color side(int index) {
    return CsaWords.sideOf(text.charAt(index));
  }

  private int digit(int index) {
    return text.charAt(index) - '0';
  }

  private int square(int index) {
    return 10 * digit(index) + digit(index + 1);
  }

  private PieceType type(int index) {
    return PieceType.ofCsa(text.charAt(index), text.charAt(index + 1));
  }

  /** Reads T12 or T12.5, to the millisecond. Negative for a time that is too long. */
  private long millis(Token time) {
    int first = time.getStartIndex() + 1;
    int last = time.getStopIndex();
    long seconds = 0;
    int i = first;
    for (; i <= last && text.charAt(i) != '.'; i++) {
      seconds = seconds * 10 + digit(i);
    }
    if (i - first > MOST_DIGITS) {
      return -1;
    }
    long millis = 1000 * seconds;
    for (int unit = 100; ++i <= last; unit /= 10) {
      millis += (long) digit(i) * unit;
    }
    return millis;
  }
}
