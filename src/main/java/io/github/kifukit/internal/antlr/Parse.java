package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One run of a parser. A reader calls a rule for each item and visits its tree. A rule that fails
 * throws {@link ParseCancellationException}, so no damaged tree is ever visited.
 */
public final class Parse<P extends Parser> {
  private final P parser;
  private final Lookahead tokens;
  private final Scanner scanner;

  Parse(P parser, Lookahead tokens, Scanner scanner) {
    this.parser = parser;
    this.tokens = tokens;
    this.scanner = scanner;
  }

  public P parser() {
    return parser;
  }

  /** Returns the token that the next rule will start with. */
  public Token next() {
    return tokens.next;
  }

  public Token previous() {
    return tokens.previous;
  }

  public boolean atEnd() {
    return tokens.next.type == Token.EOF;
  }

  /** Whether the next token is the end of the text, or of a type such as a line break. */
  public boolean atEndOr(int type) {
    return atEnd() || tokens.next.type == type;
  }

  public void skip() {
    tokens.consume();
  }

  /** Takes a token that was set aside before the next one; null if none is left. */
  public @Nullable Token takeAside() {
    return scanner.aside.poll();
  }

  /**
   * After a rule that began at {@code first} has failed, skips the rest of the line.
   *
   * @return the place of the mistake: the token that did not fit, or the end of a line cut short
   */
  public int recover(Token first) {
    int place = tokens.next.start;
    if (tokens.next != first) {
      place = Math.min(place, scanner.text.endOfLine(tokens.previous.end - 1));
    }
    tokens.restartAt(scanner.text.endOfLine(place));
    return place;
  }
}
