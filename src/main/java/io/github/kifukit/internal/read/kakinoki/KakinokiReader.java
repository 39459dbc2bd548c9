package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.KifLexer;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads the games of a KIF or KI2 file: parses a line, visits its tree, and hands the value on. */
public final class KakinokiReader implements GameReader {
  private final Source text;
  private final KakinokiFormat format;
  private final Parse<?> parse;
  private final Supplier<KakinokiLine> visitNextLine;

  public KakinokiReader(
      Source text, KakinokiFormat format, Parse<?> parse, Supplier<KakinokiLine> visitNextLine) {
    this.text = text;
    this.format = format;
    this.parse = parse;
    this.visitNextLine = visitNextLine;
  }

  @Override
  public @Nullable GameRecord read(Problems problems) {
    int start = end();
    KakinokiGame game = new KakinokiGame(problems, format);
    GameBoundary boundary = new GameBoundary(game, format);
    while (!parse.atEnd() && !boundary.isFound()) {
      // After too many errors only a header matters, because it may start the next game.
      if (problems.isFull() && boundary.isIdle() && parse.next().getType() != KifLexer.KEY) {
        parse.skip();
      } else {
        boundary.take(nextLine());
      }
    }
    boundary.finish().ifPresent(parse::restartAt);
    if (parse.hasSkipped(KifLexer.FILE_COMMENT)) {
      problems.dropped();
    }
    return game.finish(start);
  }

  private KakinokiLine nextLine() {
    Token first = parse.next();
    try {
      return visitNextLine.get();
    } catch (ParseCancellationException mistake) {
      return Mistake.explain(first, parse.recover(first), text, format);
    }
  }

  @Override
  public int end() {
    return parse.next().getStartIndex();
  }

  @Override
  public boolean advance() {
    text.startGame(parse);
    return !parse.atEnd();
  }
}
