package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.syntax.UgfLexer;
import io.github.kifukit.syntax.UgfParser;

/** Reads the games of a UGF or UGI file. */
public final class UgfReader {
  public static final Grammar<UgfParser> GRAMMAR =
      new Grammar<>(UgfLexer._ATN, UgfLexer::new, UgfParser::new, UgfParser::file);

  private static final LineByLine.Syntax SYNTAX =
      new LineByLine.Syntax(
          UgfLexer.LINE_BREAK,
          UgfLexer.HEADER_SECTION,
          "a move is written like QP,B1,1,0, and a node like NODE,2,1,17,16");

  private UgfReader() {}

  public static GameReader open(Source text, boolean checksRules) {
    Parse<UgfParser> parse = GRAMMAR.open(text);
    UgfVisitor visitor = new UgfVisitor();
    return new LineByLine<>(
        text,
        parse,
        SYNTAX,
        () -> visitor.visit(parse.parser().line()),
        (lines, problems) -> UgfGame.build(text, lines, problems, checksRules));
  }
}
