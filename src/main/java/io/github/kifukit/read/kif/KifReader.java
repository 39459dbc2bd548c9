package io.github.kifukit.read.kif;

import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.ShogiTranscript;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.sheet.Sheet;
import io.github.kifukit.read.sheet.WrittenMove;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.syntax.KifLexer;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.KifParserBaseVisitor;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.Summaries;
import java.time.Duration;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Visits a KIF file line by line. */
public final class KifReader extends KifParserBaseVisitor<@Nullable Void> {
  public static final Grammar<KifParser> GRAMMAR =
      new Grammar<>(KifLexer._ATN, KifLexer::new, KifParser::new, KifParser::game);

  private final Source text;
  private final Problems problems;
  private final Sheet sheet;
  private final ShogiTranscript transcript;
  private int numberedFrom = 1;
  private int lastNumber = -1;

  private KifReader(Source text, Problems problems) {
    this.text = text;
    this.problems = problems;
    sheet = new Sheet(text, problems, Sheet.Dialect.KIF);
    transcript = sheet.transcript();
  }

  public static GameReader open(Source text) {
    return GameReader.ofOneGame(text, problems -> new KifReader(text, problems).read());
  }

  /** Reads one move in the words of KIF or KI2. */
  public static ShogiMove readMove(String move, PositionView position, @Nullable Square previous) {
    Source line = Source.of("move", "1 " + move, Limits.DEFAULT);
    Parse<KifParser> parse = GRAMMAR.open(line);
    try {
      KifParser.MoveLineContext read = parse.parser().moveLine();
      if (read.played != null && read.remark == null && parse.atEnd()) {
        if (read.mark != null
            && Notation.sideOf(line.firstOf(read.mark)) != position.sideToMove()) {
          throw new IllegalArgumentException("it is " + position.sideToMove() + "'s turn");
        }
        return written(read.played).resolve(line, position, read.origin, previous);
      }
    } catch (ParseCancellationException mistake) {
      throw new IllegalArgumentException(Terminal.quote(move) + " is no move", mistake);
    }
    throw new IllegalArgumentException(Terminal.quote(move) + " is no move");
  }

  private @Nullable GameRecord read() {
    Parse<KifParser> parse = GRAMMAR.open(text);
    return sheet.read(parse, () -> visitItem(parse.parser().item()));
  }

  @Override
  public @Nullable Void visitItem(KifParser.ItemContext item) {
    return item.numbered != null
        ? visitMoveLine(item.numbered)
        : visit(item.other != null ? item.other : item.heading);
  }

  @Override
  public @Nullable Void visitMoveLine(KifParser.MoveLineContext line) {
    int number = sheet.number(line.number);
    if (!transcript.hasBegun()) {
      if (line.ending != null && number != 1 && Summaries.isFreeWord(text.text(line.ending, 0))) {
        sheet.stray(line.number); // A title such as "2020 名人戦".
        return null;
      }
      numberedFrom = sheet.firstNumber(number);
      if (line.mark != null) {
        sheet.firstMover(line.mark);
      }
    }
    boolean counts =
        sheet.continuesLine()
            && isInOrder(line, number)
            && (line.ending != null ? sheet.end(line.ending) : play(line));
    if (counts && line.clock != null) {
      readClock(line.clock);
    }
    if (line.remark != null && text.firstOf(line.remark) != '#') {
      sheet.stray(line.remark);
    }
    return null;
  }

  private boolean isInOrder(KifParser.MoveLineContext line, int number) {
    int expected = transcript.ply() + numberedFrom;
    int before = lastNumber;
    lastNumber = number;
    if (number == expected || number == before + 1) {
      return true;
    }
    if (number == before || (line.ending != null && Math.abs(number - expected) == 1)) {
      problems.warn(line.number, "this line is numbered " + number + ", but is move " + expected);
      return true;
    }
    transcript.fail(
        line.number.getStartIndex(),
        number > expected
            ? "move " + expected + " is missing: this line is numbered " + number
            : "move " + number + " comes again; a variation needs the heading 変化：" + number + "手");
    return false;
  }

  private boolean play(KifParser.MoveLineContext line) {
    sheet.play(
        line.mark != null ? line.mark : line.played.start,
        line.mark,
        written(line.played),
        line.origin);
    if (line.origin == null
        && !transcript.isBroken()
        && transcript.lastMove().filter(move -> !move.isDrop()).isPresent()) {
      problems.warn(
          line.played.start, "the move has no origin; it was worked out from the position");
    }
    return true;
  }

  private static WrittenMove written(KifParser.MoveContext move) {
    return new WrittenMove(move.square, move.piece, move.side, move.motion, move.action);
  }

  /** Reads the time before the slash. The total after it is computed when writing. */
  private void readClock(Token clock) {
    long seconds = 0;
    long field = 0;
    int colons = 0;
    int digits = 0;
    int i = clock.getStartIndex() + 1;
    for (; i <= clock.getStopIndex(); i++) {
      char c = text.charAt(i);
      int digit = Japanese.digit(c);
      if (digit >= 0) {
        field = field * 10 + digit;
        digits++;
      } else if (c == ':' || c == '：') {
        seconds = (seconds + field) * 60;
        field = 0;
        colons++;
      } else if (!Japanese.isBlank(c)) {
        break;
      }
    }
    if (digits == 0) {
      return;
    }
    if (colons == 0 || colons > 2 || digits > 12 || i > clock.getStopIndex()) {
      problems.warn(clock, "skipped a clock that is not written like ( 0:03/00:01:10)");
      return;
    }
    if (text.charAt(i) == '.') {
      problems.warn(i, "KIF counts whole seconds; the fraction is skipped");
    }
    transcript.time(Duration.ofSeconds(seconds + field));
  }

  @Override
  public @Nullable Void visitVariationHeading(KifParser.VariationHeadingContext line) {
    sheet.variation(line.start, line.count, numberedFrom);
    lastNumber = -2;
    return null;
  }

  @Override
  public @Nullable Void visitHeader(KifParser.HeaderContext line) {
    sheet.header(line.key, line.value);
    return null;
  }

  @Override
  public @Nullable Void visitComment(KifParser.CommentContext line) {
    sheet.comment(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitBookmark(KifParser.BookmarkContext line) {
    sheet.bookmark(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitHand(KifParser.HandContext line) {
    sheet.hand(line.owner, line.pieces, line.rest);
    return null;
  }

  @Override
  public @Nullable Void visitDiagram(KifParser.DiagramContext line) {
    sheet.diagram(
        line.start, line.rows.stream().map(row -> new Sheet.Row(row.start, row.cells)).toList());
    return null;
  }

  @Override
  public @Nullable Void visitSideToMove(KifParser.SideToMoveContext line) {
    sheet.sideToMove(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitCaption(KifParser.CaptionContext line) {
    sheet.caption(line.start);
    return null;
  }

  @Override
  public @Nullable Void visitSummary(KifParser.SummaryContext line) {
    sheet.summary(line.start, line.count, line.result);
    return null;
  }

  @Override
  public @Nullable Void visitDecoration(KifParser.DecorationContext line) {
    sheet.decoration();
    return null;
  }

  @Override
  public @Nullable Void visitStray(KifParser.StrayContext line) {
    sheet.stray(line.start);
    return null;
  }
}
