package io.github.kifukit.read.csa;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.game.Color;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.ShogiTranscript;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.syntax.CsaLexer;
import io.github.kifukit.syntax.CsaParser;
import io.github.kifukit.syntax.CsaParserBaseVisitor;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.vocabulary.CsaWords;
import io.github.kifukit.vocabulary.EndingWords;
import java.time.Duration;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Visits a CSA file statement by statement, one game a call. */
public final class CsaReader extends CsaParserBaseVisitor<@Nullable Void> {
  public static final Grammar<CsaParser> GRAMMAR =
      new Grammar<>(CsaLexer._ATN, CsaLexer::new, CsaParser::new, CsaParser::games);
  private static final Pattern MOVE = Pattern.compile("\\d{4}[A-Za-z]{2}");

  private final Source text;
  private final Problems problems;
  private final ShogiTranscript transcript;
  private final CsaPosition start;
  private boolean recognised;

  private CsaReader(Source text, Problems problems) {
    this.text = text;
    this.problems = problems;
    transcript = new ShogiTranscript(problems, CsaWords::takeEvaluation);
    start = new CsaPosition(text);
  }

  public static GameReader open(Source text) {
    Parse<CsaParser> parse = GRAMMAR.open(text);
    return GameReader.ofGames(
        text, parse, CsaLexer.NEXT_GAME, problems -> new CsaReader(text, problems).read(parse));
  }

  private @Nullable GameRecord read(Parse<CsaParser> parse) {
    int gameStart = parse.next().getStartIndex();
    // A version after the moves starts the next game in files that were simply joined.
    for (Token first = parse.next();
        !parse.atEnd()
            && first.getType() != CsaLexer.NEXT_GAME
            && !(first.getType() == CsaLexer.VERSION && transcript.hasBegun());
        first = parse.next()) {
      try {
        visit(parse.parser().statement());
      } catch (ParseCancellationException mistake) {
        unreadable(parse.recover(first));
      } catch (IllegalArgumentException impossible) {
        transcript.fail(first.getStartIndex(), String.valueOf(impossible.getMessage()));
      }
    }
    if (!recognised && !start.isGiven()) {
      problems.replaceWith(gameStart, "this is not a game record: it has no position and no moves");
      return null;
    }
    begin(gameStart, Color.BLACK);
    transcript.headers().sort(Comparator.comparing(header -> !CsaWords.isName(header)));
    return transcript.finish();
  }

  private void unreadable(int place) {
    String rest = text.text(place, text.endOfLine(place));
    transcript.fail(
        place, "cannot read " + Terminal.quote(rest) + "; a move is written like +7776FU");
  }

  private void begin(int offset, Color firstMover) {
    recognised = true;
    if (transcript.hasBegun()) {
      return;
    }
    Position position = Position.initial();
    try {
      position = transcript.isBroken() ? position : start.build(firstMover);
    } catch (IllegalArgumentException incomplete) {
      transcript.fail(offset, String.valueOf(incomplete.getMessage()));
    }
    if (!start.isGiven() && !transcript.isBroken()) {
      problems.warn(offset, "the game has no start position; an even game is assumed");
    }
    transcript.begin(position);
  }

  @Override
  public @Nullable Void visitMove(CsaParser.MoveContext statement) {
    Token move = statement.start;
    Color color = CsaWords.sideOf(text.firstOf(move));
    begin(move.getStartIndex(), color);
    transcript.play(move.getStartIndex(), position -> move(position, color, move));
    return null;
  }

  private ShogiMove move(PositionView position, Color color, Token move) {
    int origin = move.getStartIndex() + 1;
    Square to = square(text, origin + 2);
    Piece after = Piece.of(color, piece(text, move));
    if (text.charAt(origin) == '0' && text.charAt(origin + 1) == '0') {
      return ShogiMove.drop(after, to);
    }
    Square from = square(text, origin);
    Piece before = position.pieceAt(from);
    boolean promotes =
        after.type().isPromoted() && before == Piece.of(color, after.type().unpromoted());
    return new ShogiMove(promotes ? requireNonNull(before) : after, from, to, promotes);
  }

  static Square square(Source text, int index) {
    return Square.of(text.charAt(index) - '0', text.charAt(index + 1) - '0');
  }

  /** Reads the two letters that end a token. */
  static PieceType piece(Source text, Token token) {
    return CsaWords.piece(text.charAt(token.getStopIndex() - 1), text.charAt(token.getStopIndex()));
  }

  @Override
  public @Nullable Void visitTime(CsaParser.TimeContext statement) {
    Token time = statement.start;
    long millis = 0;
    int i = time.getStartIndex() + 1;
    for (; i <= time.getStopIndex() && text.charAt(i) != '.'; i++) {
      millis = millis * 10 + (text.charAt(i) - '0') * 1000L;
    }
    boolean plausible = i - time.getStartIndex() <= 13;
    for (int unit = 100; ++i <= time.getStopIndex(); unit /= 10) {
      millis += (long) (text.charAt(i) - '0') * unit;
    }
    if (!plausible || !transcript.time(Duration.ofMillis(millis))) {
      problems.warn(
          time,
          plausible ? "skipped a time that follows no move" : "skipped a time that is too long");
    }
    return null;
  }

  @Override
  public @Nullable Void visitEnding(CsaParser.EndingContext statement) {
    int offset = statement.start.getStartIndex();
    String word = text.text(statement.start, 1);
    begin(offset, Color.BLACK);
    if (CsaWords.isEndingWord(word)) {
      transcript.end(offset, EndingWords.CSA.read(word, transcript.mover()));
    } else {
      problems.warn(offset, "skipped " + Terminal.quote("%" + word) + ", which is no ending");
    }
    return null;
  }

  @Override
  public @Nullable Void visitComment(CsaParser.CommentContext statement) {
    transcript.comment(CommentLines.STARRED.read(text.text(statement.start, 2)));
    return null;
  }

  @Override
  public @Nullable Void visitHeader(CsaParser.HeaderContext statement) {
    Token token = statement.key;
    String key =
        token.getType() == CsaLexer.NAME
            ? text.text(token, 0)
            : text.text(token.getStartIndex() + 1, token.getStopIndex());
    String value = statement.value == null ? "" : Japanese.strip(text.text(statement.value, 0));
    Field field = CsaWords.KEYS.fieldOf(key);
    transcript
        .headers()
        .add(new Header(field, key, field == Field.NOTE ? CsaWords.unescapeNote(value) : value));
    return null;
  }

  @Override
  public @Nullable Void visitEvenStart(CsaParser.EvenStartContext statement) {
    beforeMoves().evenStart(statement.removed);
    return null;
  }

  @Override
  public @Nullable Void visitRow(CsaParser.RowContext statement) {
    beforeMoves().row(statement.start, statement.cells);
    return null;
  }

  @Override
  public @Nullable Void visitPlacement(CsaParser.PlacementContext statement) {
    beforeMoves().place(statement.start, statement.pieces);
    return null;
  }

  @Override
  public @Nullable Void visitSideToMove(CsaParser.SideToMoveContext statement) {
    int after = statement.start.getStopIndex() + 1;
    if (transcript.hasBegun()
        || (text.reaches(after) && Character.isLetterOrDigit(text.charAt(after)))) {
      recognised = true;
      unreadable(statement.start.getStartIndex());
    } else {
      start.sideToMove(CsaWords.sideOf(text.firstOf(statement.start)));
    }
    return null;
  }

  private CsaPosition beforeMoves() {
    recognised = true;
    if (transcript.hasBegun()) {
      throw new IllegalArgumentException(
          "a position follows the moves; a new game needs a line with / before it");
    }
    return start;
  }

  @Override
  public @Nullable Void visitStray(CsaParser.StrayContext statement) {
    Token token = statement.start;
    boolean followsSign =
        token.getStartIndex() > 0 && "+-".indexOf(text.charAt(token.getStartIndex() - 1)) >= 0;
    String line = text.text(token, 0);
    if (followsSign && transcript.isBroken()) {
      return null;
    }
    if (MOVE.matcher(Japanese.narrow(line)).find()) {
      unreadable(token.getStartIndex());
    } else {
      problems.warn(token, "skipped " + Terminal.quote(line) + ", which is no statement");
    }
    return null;
  }
}
