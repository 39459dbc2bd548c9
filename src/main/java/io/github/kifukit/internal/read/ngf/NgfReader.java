package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.syntax.NgfLexer;
import io.github.kifukit.syntax.NgfParser;
import org.antlr.v4.runtime.Token;

/** Reads the one game of an NGF file. */
public final class NgfReader {
  public static final Grammar<NgfParser> GRAMMAR =
      new Grammar<>(NgfLexer._ATN, NgfLexer::new, NgfParser::new, NgfParser::file);

  private static final LineByLine.Syntax SYNTAX =
      new LineByLine.Syntax(
          NgfLexer.LINE_BREAK,
          Token.INVALID_TYPE,
          "a move stands alone on its line, like PMABBREER");

  private NgfReader() {}

  public static GameReader open(Source text, boolean checksRules) {
    Parse<NgfParser> parse = GRAMMAR.open(text);
    NgfVisitor visitor = new NgfVisitor(text);
    return new LineByLine<>(
        text,
        parse,
        SYNTAX,
        () -> visitor.visit(parse.parser().line()),
        (lines, problems) -> NgfGame.build(lines, problems, checksRules));
  }
}
