package io.github.kifukit.read.csa;

import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.CsaLexer;
import io.github.kifukit.syntax.CsaParser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads the games of a CSA file: parses a statement, visits its tree, and hands the value on. */
public final class CsaReader {
  public static final Grammar<CsaParser> GRAMMAR =
      new Grammar<>(CsaLexer._ATN, CsaLexer::new, CsaParser::new, CsaParser::games);

  private final Source text;
  private final Parse<CsaParser> parse;
  private final CsaVisitor visitor;

  private CsaReader(Source text) {
    this.text = text;
    parse = GRAMMAR.open(text);
    visitor = new CsaVisitor(text);
  }

  public static GameReader open(Source text) {
    CsaReader reader = new CsaReader(text);
    return GameReader.ofGames(text, reader.parse, CsaLexer.NEXT_GAME, reader::readGame);
  }

  private @Nullable GameRecord readGame(Problems problems) {
    int start = parse.next().getStartIndex();
    CsaGame game = new CsaGame(problems);
    JoinedGames joined = new JoinedGames(game);
    while (!parse.atEnd() && parse.next().getType() != CsaLexer.NEXT_GAME && !joined.isFound()) {
      joined.take(nextStatement());
    }
    joined.finish().ifPresent(parse::restartAt);
    return game.finish(start);
  }

  private Statement nextStatement() {
    Token first = parse.next();
    try {
      return visitor.visit(parse.parser().statement());
    } catch (ParseCancellationException mistake) {
      int place = parse.recover(first);
      return new Statement.Unreadable(
          place, text.text(place, text.endOfLine(place)), first.getType() == CsaLexer.DAMAGED_MOVE);
    }
  }
}
