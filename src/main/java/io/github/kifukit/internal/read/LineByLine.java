package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.GameRecord;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a format whose grammar has a rule for one line. It parses and visits the lines of a game,
 * reports those that it cannot parse, and hands the values to the format's builder.
 *
 * @param <P> the format's parser
 * @param <V> what the format's visitor makes of a line
 */
public abstract class LineByLine<P extends Parser, V> extends GrammarReader<P> {
  /** A line's value, and the offsets between which the line stands. */
  public record ParsedLine<V>(int start, int end, V value) {}

  private final int lineBreak;
  private final String advice;

  /**
   * @param lineBreak the type of the token between two lines
   * @param advice what to say of a line that cannot be parsed
   */
  protected LineByLine(
      Grammar<P> grammar,
      @Nullable Charset custom,
      Supplier<Boundary> boundaries,
      int lineBreak,
      String advice) {
    super(grammar, custom, boundaries);
    this.lineBreak = lineBreak;
    this.advice = advice;
  }

  /** Calls the parser's rule for a line, and visits the tree. */
  protected abstract V nextLine(P parser, Source text);

  /** Returns the value of a line that cannot be parsed, if the builder is to judge such lines. */
  protected @Nullable V unparsed() {
    return null;
  }

  /** Makes a game of its lines, or reports why it cannot. */
  protected abstract @Nullable GameRecord build(
      Source text, List<ParsedLine<V>> lines, Problems problems);

  /** Returns the value of a token of digits. One that is too large gives the largest int. */
  public static int number(Token digits) {
    return Values.number(digits.getText()).orElse(Integer.MAX_VALUE);
  }

  @Override
  public final @Nullable GameRecord read(Source text, Problems problems) {
    Parse<P> parse = grammar.open(text);
    List<ParsedLine<V>> lines = new ArrayList<>();
    int start = parse.next().getStartIndex();
    while (!parse.atEnd()) {
      V value = parseLine(parse, text);
      int stop = parse.next().getStartIndex();
      while (!parse.atEndOr(lineBreak)) {
        parse.skip();
      }
      int end = parse.next().getStartIndex();
      if (value != null) {
        lines.add(new ParsedLine<>(start, end, value));
        problems.spans().phrase(start, end);
      } else {
        problems.error(Kind.UNREADABLE, stop, "cannot read this line; " + advice);
      }
      if (!parse.atEnd()) {
        start = parse.next().getStopIndex() + 1;
        parse.skip();
      }
    }
    return problems.hasErrors() ? null : build(text, lines, problems);
  }

  private @Nullable V parseLine(Parse<P> parse, Source text) {
    try {
      V value = nextLine(parse.parser(), text);
      return parse.atEndOr(lineBreak) ? value : unparsed();
    } catch (ParseCancellationException mistake) {
      return unparsed();
    }
  }
}
