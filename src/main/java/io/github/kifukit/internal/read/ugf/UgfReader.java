package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.read.LineByLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.UgfLexer;
import io.github.kifukit.syntax.UgfParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a game of UGF or UGI. */
public final class UgfReader extends LineByLine<UgfParser, UgfLine> {
  public static final Grammar<UgfParser> GRAMMAR =
      new Grammar<>(UgfLexer._ATN, UgfLexer::new, UgfParser::new, UgfParser::file);

  public UgfReader() {
    super(GRAMMAR, Encodings.SHIFT_JIS, UgfBoundary::new, UgfLexer.LINE_BREAK, UgfLine.ADVICE);
  }

  @Override
  protected UgfLine nextLine(UgfParser parser, Source text) {
    return new UgfVisitor().visit(parser.line());
  }

  @Override
  protected UgfLine unparsed() {
    return UgfLine.Mark.MALFORMED;
  }

  @Override
  protected @Nullable GameRecord build(
      Source text, List<ParsedLine<UgfLine>> lines, Problems problems) {
    return UgfGame.build(text, lines, problems);
  }
}
