package io.github.kifukit.internal.antlr;

import java.util.ArrayDeque;
import java.util.Queue;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Runs a lexer over a text: token after token for a parser, or at any place that is asked for. */
public final class Scanner implements TokenStage {
  private final Grammar<?> grammar;
  private final EdgeTable table;
  final Characters text;
  private final boolean[] skipped;
  int mode = Lexer.DEFAULT_MODE;

  /** The type of the skipped tokens that {@link #next} sets aside, and those not yet taken. */
  int asideType = Token.INVALID_TYPE;

  final Queue<Token> aside = new ArrayDeque<>(0);

  /** ANTLR's own lexer is needed only for an edge that the table does not have yet. */
  private @Nullable CachingSimulator simulator;

  Scanner(Grammar<?> grammar, EdgeTable table, int tokenTypes, Characters text) {
    this.grammar = grammar;
    this.table = table;
    this.text = text;
    skipped = new boolean[tokenTypes];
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
      simulator = simulator != null ? simulator : grammar.simulator(text);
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
  public boolean hasSkipped(int type) {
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
      if (hasSkipped(asideType)) {
        aside.add(token(asideType, start, text.position));
      }
    }
  }

  /** Goes on from another place in the text, in the lexer's default mode. */
  public void restartAt(int index) {
    text.position = index;
    mode = Lexer.DEFAULT_MODE;
  }

  /** Returns ANTLR's own lexer, which its exceptions ask for. */
  Lexer stockLexer() {
    return grammar.stockLexer(text);
  }
}
