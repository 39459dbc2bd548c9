package io.github.kifukit.internal.read.ki2;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.kakinoki.KakinokiFormat;
import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.KakinokiReader;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.syntax.Ki2Lexer;
import io.github.kifukit.syntax.Ki2Parser;
import java.util.function.Supplier;

/** Reads KI2 files. */
public final class Ki2Reader extends KakinokiReader<Ki2Parser> {
  public static final Grammar<Ki2Parser> GRAMMAR =
      new Grammar<>(Ki2Lexer._ATN, Ki2Lexer::new, Ki2Parser::new, Ki2Parser::game);

  public Ki2Reader() {
    super(KakinokiFormat.KI2, GRAMMAR);
  }

  @Override
  protected Supplier<KakinokiLine> lines(Parse<Ki2Parser> parse, TokenValues values) {
    Ki2Parser parser = parse.parser();
    Ki2Visitor visitor = new Ki2Visitor(values);
    // The rules that `item` chooses among, without its own level of the tree.
    return () ->
        switch (parse.next().getType()) {
          case Ki2Lexer.MARK, Ki2Lexer.SQUARE, Ki2Lexer.SAME -> visitor.visitTurn(parser.turn());
          case Ki2Lexer.VARIATION -> visitor.visitVariationHeading(parser.variationHeading());
          default -> visitor.visit(parser.sheetLine());
        };
  }
}
