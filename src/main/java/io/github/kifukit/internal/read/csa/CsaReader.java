package io.github.kifukit.internal.read.csa;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.dialect.CsaTokens;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.CsaLexer;
import io.github.kifukit.syntax.CsaParser;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads the games of a CSA file: parses a statement, visits its tree, and hands the value on. */
public final class CsaReader {
  public static final Grammar<CsaParser> GRAMMAR = CsaTokens.GRAMMAR;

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
    joined.finish().ifPresentOrElse(parse::restartAt, () -> addCommentsOfNoGame(game));
    return game.finish(start);
  }

  /** File comments after the last {@code /} are not a game of their own. */
  private void addCommentsOfNoGame(CsaGame game) {
    int end = parse.next().getStartIndex();
    List<Statement> comments = new ArrayList<>();
    for (int type = parse.next().getType();
        type == CsaLexer.NEXT_GAME || type == CsaLexer.FILE_COMMENT;
        type = parse.next().getType()) {
      if (type == CsaLexer.FILE_COMMENT) {
        comments.add(nextStatement());
      } else {
        parse.skip();
      }
    }
    if (parse.atEnd()) {
      comments.forEach(game::add);
    } else {
      parse.restartAt(end);
    }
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
