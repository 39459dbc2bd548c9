package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.NgfLexer;
import io.github.kifukit.syntax.NgfParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a game of NGF. */
public final class NgfReader extends LineByLine<NgfParser, NgfLine> {
  public static final Grammar<NgfParser> GRAMMAR =
      new Grammar<>(NgfLexer._ATN, NgfLexer::new, NgfParser::new, NgfParser::file);

  public NgfReader() {
    super(
        GRAMMAR,
        null,
        NgfBoundary::new,
        NgfLexer.LINE_BREAK,
        "a move stands alone on its line, like PMABBREER");
  }

  @Override
  protected NgfLine nextLine(NgfParser parser, Source text) {
    return new NgfVisitor(text).visit(parser.line());
  }

  @Override
  protected @Nullable GameRecord build(
      Source text, List<ParsedLine<NgfLine>> lines, Problems problems) {
    return NgfGame.build(lines, problems);
  }
}
