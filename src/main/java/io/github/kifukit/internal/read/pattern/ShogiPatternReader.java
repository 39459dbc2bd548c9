package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.match.Condition;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.syntax.ShogiPatternLexer;
import io.github.kifukit.syntax.ShogiPatternParser;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads a list of shogi pieces on their squares. */
public final class ShogiPatternReader {
  private static final Grammar<ShogiPatternParser> GRAMMAR =
      new Grammar<>(
          ShogiPatternLexer._ATN,
          ShogiPatternLexer::new,
          ShogiPatternParser::new,
          ShogiPatternParser::pieces);

  private ShogiPatternReader() {}

  /** Whether a pattern begins as one of shogi does, and as no Go diagram can. */
  public static boolean recognizes(Source text) {
    Token first = GRAMMAR.open(text).next();
    text.seek(0);
    return first.getType() != Token.EOF
        && first.getType() != ShogiPatternLexer.DIAGRAM
        && first.getType() != ShogiPatternLexer.OR
        && (first.getType() != ShogiPatternLexer.UNEXPECTED
            || Japanese.digit(text.firstOf(first)) >= 0);
  }

  /** Returns the conditions, or throws a {@link ReadException} for the first mistake. */
  public static List<Condition> read(Source text) {
    String advice = "a piece is written like ６八飛 or ▲５八飛";
    return new Conditions(text).all(parse(text, ShogiPatternParser::pieces, advice).choice());
  }

  static <T> T parse(Source text, Function<ShogiPatternParser, T> rule, String advice) {
    Parse<ShogiPatternParser> parse = GRAMMAR.open(text);
    try {
      return rule.apply(parse.parser());
    } catch (ParseCancellationException mistake) {
      String found =
          parse.atEnd()
              ? "the pattern ends too early"
              : "cannot read " + Terminal.quote(parse.next().getText()) + " here";
      throw text.mistake(parse.next(), found + "; " + advice);
    }
  }
}
