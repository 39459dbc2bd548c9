package io.github.kifukit.internal.read.usi;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.syntax.UsiLexer;
import io.github.kifukit.syntax.UsiParser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads the games of a USI file, one a line. */
public final class UsiReader {
  public static final Grammar<UsiParser> GRAMMAR =
      new Grammar<>(UsiLexer._ATN, UsiLexer::new, UsiParser::new, UsiParser::games);

  private final Parse<UsiParser> parse;
  private final UsiVisitor visitor = new UsiVisitor();

  private UsiReader(Source text) {
    parse = GRAMMAR.open(text);
  }

  public static GameReader open(Source text) {
    UsiReader reader = new UsiReader(text);
    return GameReader.ofGames(text, reader.parse, UsiLexer.LINE_BREAK, reader::readGame);
  }

  private @Nullable GameRecord readGame(Problems problems) {
    ShogiTranscript game = new ShogiTranscript(problems, ShogiDialect.KIF, lines -> null);
    Token first = parse.next();
    try {
      add(visitor.visitOpening(parse.parser().opening()), game);
      while (!isAtEndOfLine()) {
        add(visitor.visitTurn(parse.parser().turn()), game);
      }
    } catch (ParseCancellationException mistake) {
      String found =
          isAtEndOfLine()
              ? "the line ends too early"
              : "cannot read " + Terminal.quote(parse.next().getText());
      String advice =
          game.hasBegun()
              ? "a move is written like 7g7f, 8h2b+ or B*5e"
              : "a game starts with position startpos, position sfen or a SFEN";
      game.fail(parse.recover(first), found + "; " + advice);
    }
    while (parse.next().getType() == UsiLexer.LINE_BREAK) {
      parse.skip();
    }
    if (parse.hasSkipped(UsiLexer.FILE_COMMENT)) {
      problems.dropped();
    }
    return game.hasBegun() ? game.finish() : null;
  }

  private boolean isAtEndOfLine() {
    return parse.atEnd() || parse.next().getType() == UsiLexer.LINE_BREAK;
  }

  private static void add(UsiPart item, ShogiTranscript game) {
    if (item instanceof UsiPart.Move move) {
      game.play(move.offset(), position -> Notation.fromUsi(position, move.usi()));
    } else if (item instanceof UsiPart.Opening opening) {
      begin(opening, game);
    } else if (item instanceof UsiPart.Ending end
        && game.end(end.offset(), end.word(), EndingWords.USI)) {
      game.headers().add(new Header(Field.FILE, EndingWords.USI_LOG, end.word()));
    }
  }

  private static void begin(UsiPart.Opening opening, ShogiTranscript game) {
    try {
      game.begin(opening.sfen() == null ? Position.initial() : Position.fromSfen(opening.sfen()));
    } catch (IllegalArgumentException mistake) {
      game.begin(Position.initial());
      game.fail(opening.offset(), String.valueOf(mistake.getMessage()));
    }
  }
}
