package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/** A token stream that holds one token either side of the parser, which is all that LL(1) needs. */
final class Lookahead implements TokenStream {
  private final Scanner scanner;
  private final TokenStage stage;
  Lexeme previous;
  Lexeme next;

  Lookahead(Scanner scanner, TokenStage stage) {
    this.scanner = scanner;
    this.stage = stage;
    next = (Lexeme) stage.next();
    previous = next;
  }

  void restartAt(int index) {
    scanner.restartAt(index);
    next = (Lexeme) stage.next();
    previous = next;
  }

  @Override
  public void consume() {
    previous = next;
    next = (Lexeme) stage.next();
  }

  @Override
  public int LA(int offset) {
    return LT(offset).type;
  }

  @Override
  public Lexeme LT(int offset) {
    return offset == 1 ? next : previous;
  }

  @Override
  public int index() {
    return next.start;
  }

  @Override
  public TokenSource getTokenSource() {
    return scanner.stockLexer();
  }

  @Override
  public String getSourceName() {
    return scanner.text.getSourceName();
  }

  @Override
  public String getText(Token first, Token last) {
    return scanner.text.text(first.getStartIndex(), last.getStopIndex() + 1);
  }

  @Override
  public String getText(RuleContext context) {
    return context.getText();
  }

  // Only a decision that is not LL(1) would call the rest.

  @Override
  public int mark() {
    throw keepsNoTokens();
  }

  @Override
  public void release(int marker) {
    throw keepsNoTokens();
  }

  @Override
  public void seek(int index) {
    throw keepsNoTokens();
  }

  @Override
  public int size() {
    throw keepsNoTokens();
  }

  @Override
  public Token get(int index) {
    throw keepsNoTokens();
  }

  @Override
  public String getText() {
    throw keepsNoTokens();
  }

  @Override
  public String getText(Interval interval) {
    throw keepsNoTokens();
  }

  private static UnsupportedOperationException keepsNoTokens() {
    return new UnsupportedOperationException("a grammar has a decision that is not LL(1)");
  }
}
