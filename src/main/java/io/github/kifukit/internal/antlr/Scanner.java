package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;

/** Runs a lexer over a text: token after token for a parser, or at any place that is asked for. */
public final class Scanner implements TokenStage {
  final Lexer lexer;
  private final EdgeTable table;
  private final CachingSimulator simulator;
  final Characters text;
  private final boolean[] skipped;
  int mode = Lexer.DEFAULT_MODE;

  Scanner(Lexer lexer, EdgeTable table, CachingSimulator simulator, Characters text) {
    this.lexer = lexer;
    this.table = table;
    this.simulator = simulator;
    this.text = text;
    skipped = new boolean[lexer.getATN().maxTokenType + 1];
  }

  /**
   * Matches the one token that starts at an index, and returns its type. That is {@link Lexer#SKIP}
   * for a token that the grammar skips.
   */
  public int match(int start) {
    text.position = start;
    return match();
  }

  private int match() {
    int effect = table.match(text, mode);
    if (effect == Effect.NONE) {
      if (!text.reaches(text.position)) {
        return Token.EOF;
      }
      effect = simulator.match(mode);
    }
    mode = Effect.modeAfter(effect);
    if (Effect.isSkipped(effect)) {
      skipped[Effect.type(effect)] = true;
      return Lexer.SKIP;
    }
    return Effect.type(effect);
  }

  /** Whether a token of a type was skipped since this was last asked. */
  boolean hasSkipped(int type) {
    boolean seen = skipped[type];
    skipped[type] = false;
    return seen;
  }

  /** Returns the index after the token that was matched last. */
  public int end() {
    return text.position;
  }

  /** Makes a token of the text between two indexes. */
  public Token token(int type, int start, int end) {
    return new Lexeme(type, start, end, text);
  }

  @Override
  public Token next() {
    while (true) {
      int start = text.position;
      int type = match();
      if (type != Lexer.SKIP) {
        return token(type, start, text.position);
      }
    }
  }

  /** Also returns to the lexer's default mode. */
  @Override
  public void restartAt(int index) {
    text.position = index;
    mode = Lexer.DEFAULT_MODE;
  }
}
