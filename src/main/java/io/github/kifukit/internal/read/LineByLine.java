package io.github.kifukit.internal.read;

import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a format whose grammar has a rule for one line. It parses and visits the lines of a game,
 * reports those that it cannot parse, and hands the values to the format's builder.
 *
 * @param <V> what the format's visitor makes of a line
 */
public final class LineByLine<V> implements GameReader {
  /** A line's value, and the offsets between which the line stands. */
  public record ParsedLine<V>(int start, int end, V value) {}

  /**
   * What a reader needs to know of a grammar.
   *
   * @param lineBreak the type of the token between two lines
   * @param opening the type of the token that starts each game of a file, or 0 if there is none
   * @param advice what to say of a line that cannot be parsed
   */
  public record Syntax(int lineBreak, int opening, String advice) {}

  /** Makes a game of its lines, or reports why it cannot. */
  public interface Builder<V> {
    @Nullable GameRecord build(List<ParsedLine<V>> lines, Problems problems);
  }

  private final Source text;
  private final Parse<?> parse;
  private final Syntax syntax;
  private final Supplier<V> nextLine;
  private final Builder<V> builder;

  /** {@code nextLine} calls the parser's rule for a line, and visits the tree. */
  public LineByLine(
      Source text, Parse<?> parse, Syntax syntax, Supplier<V> nextLine, Builder<V> builder) {
    this.text = text;
    this.parse = parse;
    this.syntax = syntax;
    this.nextLine = nextLine;
    this.builder = builder;
  }

  /** Returns the value of a token of digits. One that is too large gives the largest int. */
  public static int number(Token digits) {
    return Values.number(digits.getText()).orElse(Integer.MAX_VALUE);
  }

  @Override
  public @Nullable GameRecord read(Problems problems) {
    List<ParsedLine<V>> lines = new ArrayList<>();
    boolean hasOpened = false;
    int start = end();
    while (!parse.atEnd() && !(hasOpened && isAt(syntax.opening))) {
      hasOpened |= isAt(syntax.opening);
      V value = parseLine();
      if (value != null) {
        lines.add(new ParsedLine<>(start, end(), value));
      } else {
        problems.error(end(), "cannot read this line; " + syntax.advice);
        while (!isAtEndOfLine()) {
          parse.skip();
        }
      }
      if (!parse.atEnd()) {
        start = parse.next().getStopIndex() + 1;
        parse.skip();
      }
    }
    return problems.hasErrors() ? null : builder.build(lines, problems);
  }

  private @Nullable V parseLine() {
    try {
      V value = nextLine.get();
      return isAtEndOfLine() ? value : null;
    } catch (ParseCancellationException mistake) {
      return null;
    }
  }

  private boolean isAt(int type) {
    return parse.next().getType() == type;
  }

  private boolean isAtEndOfLine() {
    return parse.atEnd() || isAt(syntax.lineBreak);
  }

  @Override
  public int end() {
    return parse.next().getStartIndex();
  }

  @Override
  public boolean advance() {
    text.startGame(parse);
    return !parse.atEnd();
  }
}
