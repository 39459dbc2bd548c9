package io.github.kifukit.internal.read.gib;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.server.OpeningBoundary;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.GibLexer;
import io.github.kifukit.syntax.GibParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a game of GIB. */
public final class GibReader extends LineByLine<GibParser, GibLine> {
  public static final Grammar<GibParser> GRAMMAR =
      new Grammar<>(GibLexer._ATN, GibLexer::new, GibParser::new, GibParser::file);

  public GibReader() {
    super(
        GRAMMAR,
        null,
        () -> new OpeningBoundary(GibLexer.HEAD_START),
        GibLexer.LINE_BREAK,
        "a header is written like \\[GAMENAME=Rank\\], and a move like STO 0 2 1 15 3");
  }

  @Override
  protected GibLine nextLine(GibParser parser, Source text) {
    return new GibVisitor().visit(parser.line());
  }

  @Override
  protected @Nullable GameRecord build(
      Source text, List<ParsedLine<GibLine>> lines, Problems problems) {
    return GibGame.build(lines, problems);
  }
}
