package io.github.kifukit.internal.read.gib;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.syntax.GibLexer;
import io.github.kifukit.syntax.GibParser;

/** Reads the games of a GIB file. */
public final class GibReader {
  public static final Grammar<GibParser> GRAMMAR =
      new Grammar<>(GibLexer._ATN, GibLexer::new, GibParser::new, GibParser::file);

  private static final LineByLine.Syntax SYNTAX =
      new LineByLine.Syntax(
          GibLexer.LINE_BREAK,
          GibLexer.HEAD_START,
          "a header is written like \\[GAMENAME=Rank\\], and a move like STO 0 2 1 15 3");

  private GibReader() {}

  public static GameReader open(Source text, boolean checksRules) {
    Parse<GibParser> parse = GRAMMAR.open(text);
    GibVisitor visitor = new GibVisitor();
    return new LineByLine<>(
        text,
        parse,
        SYNTAX,
        () -> visitor.visit(parse.parser().line()),
        (lines, problems) -> GibGame.build(lines, problems, checksRules));
  }
}
