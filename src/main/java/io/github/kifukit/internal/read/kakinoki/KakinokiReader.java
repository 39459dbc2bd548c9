package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.read.GrammarReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.KifLexer;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads a game of KIF or KI2: parses a line, visits its tree, and hands the value on. */
public abstract class KakinokiReader<P extends Parser> extends GrammarReader<P> {
  private final KakinokiFormat format;

  protected KakinokiReader(KakinokiFormat format, Grammar<P> grammar) {
    super(grammar, Encodings.SHIFT_JIS, () -> new KakinokiBoundary(format));
    this.format = format;
  }

  /** Returns what calls the parser's rule for the next line, and visits the tree. */
  protected abstract Supplier<KakinokiLine> lines(Parse<P> parse, TokenValues values);

  @Override
  public final @Nullable GameRecord read(Source text, Problems problems) {
    Parse<P> parse = grammar.open(text, KifLexer.FILE_COMMENT);
    Supplier<KakinokiLine> lines = lines(parse, new TokenValues(text));
    int start = parse.next().getStartIndex();
    KakinokiGame game = new KakinokiGame(problems, format);
    while (!parse.atEnd() && !problems.isFull()) {
      addFileComments(parse, game);
      Token first = parse.next();
      game.add(nextLine(lines, parse, text));
      problems.spans().phrase(first, parse);
    }
    addFileComments(parse, game);
    return game.finish(start);
  }

  /** They may stand anywhere, even inside a diagram, so the parser does not see them. */
  private static void addFileComments(Parse<?> parse, KakinokiGame game) {
    for (Token line = parse.takeAside(); line != null; line = parse.takeAside()) {
      game.add(new KakinokiLine.Stray(line.getStartIndex(), line.getText()));
    }
  }

  private KakinokiLine nextLine(Supplier<KakinokiLine> lines, Parse<P> parse, Source text) {
    Token first = parse.next();
    try {
      return lines.get();
    } catch (ParseCancellationException mistake) {
      return Mistake.explain(first, parse.recover(first), text, format);
    }
  }
}
