package io.github.kifukit.internal.read.kif;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.dialect.KifTokens;
import io.github.kifukit.internal.read.kakinoki.KakinokiFormat;
import io.github.kifukit.internal.read.kakinoki.KakinokiLine;
import io.github.kifukit.internal.read.kakinoki.KakinokiReader;
import io.github.kifukit.internal.read.kakinoki.TokenValues;
import io.github.kifukit.internal.read.kakinoki.WrittenMove;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.syntax.KifLexer;
import io.github.kifukit.syntax.KifParser;
import java.util.function.Supplier;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads KIF files, and single moves in their words. */
public final class KifReader extends KakinokiReader<KifParser> {
  public KifReader() {
    super(KakinokiFormat.KIF, KifTokens.GRAMMAR);
  }

  @Override
  protected Supplier<KakinokiLine> lines(Parse<KifParser> parse, TokenValues values) {
    KifParser parser = parse.parser();
    KifVisitor visitor = new KifVisitor(values);
    // The rules that `item` chooses among, without its own level of the tree.
    return () ->
        switch (parse.next().getType()) {
          case KifLexer.NUMBER -> visitor.visitMoveLine(parser.moveLine());
          case KifLexer.VARIATION -> visitor.visitVariationHeading(parser.variationHeading());
          default -> visitor.visit(parser.sheetLine());
        };
  }

  /** Reads one move in the words of KIF or KI2. */
  public static ShogiMove readMove(String move, PositionView position, @Nullable Square previous) {
    Characters line = new Characters("1 " + move);
    Parse<KifParser> parse = KifTokens.GRAMMAR.open(line);
    KakinokiLine.Turn turn;
    try {
      turn = new KifVisitor(new TokenValues(line)).visitMoveLine(parse.parser().moveLine());
    } catch (ParseCancellationException mistake) {
      throw new IllegalArgumentException(Terminal.quote(move) + " is no move", mistake);
    }
    if (!(turn.play() instanceof WrittenMove written)
        || turn.trailing() != null
        || !parse.atEnd()) {
      throw new IllegalArgumentException(Terminal.quote(move) + " is no move");
    }
    if (turn.mark() != null && turn.mark() != position.sideToMove()) {
      throw new IllegalArgumentException("it is " + position.sideToMove() + "'s turn");
    }
    return written.resolve(position, previous);
  }
}
