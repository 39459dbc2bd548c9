package io.github.kifukit.internal.read.csa;

import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.dialect.CsaTokens;
import io.github.kifukit.internal.read.GrammarReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.CsaLexer;
import io.github.kifukit.syntax.CsaParser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads a game of CSA: parses a statement, visits its tree, and hands the value on. */
public final class CsaReader extends GrammarReader<CsaParser> {
  public CsaReader() {
    super(CsaTokens.GRAMMAR, Encodings.SHIFT_JIS, CsaBoundary::new);
  }

  @Override
  public @Nullable GameRecord read(Source text, Problems problems) {
    Parse<CsaParser> parse = grammar.open(text);
    CsaVisitor visitor = new CsaVisitor(text);
    int start = parse.next().getStartIndex();
    CsaGame game = new CsaGame(problems);
    while (!parse.atEnd()) {
      Token first = parse.next();
      if (first.getType() == CsaLexer.NEXT_GAME) {
        parse.skip();
      } else {
        game.add(nextStatement(parse, visitor, text));
        problems.spans().phrase(first, parse);
      }
    }
    return game.finish(start);
  }

  private static Statement nextStatement(Parse<CsaParser> parse, CsaVisitor visitor, Source text) {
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
