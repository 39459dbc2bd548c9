package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/** ANTLR's lexer interpreter, with its DFA edges kept by {@link CharacterClasses}. */
final class CachingSimulator extends LexerATNSimulator {
  private final CharacterClasses classes;
  private final EdgeTable table;
  private final Characters text;

  /** The effect of the longest token that ANTLR has seen so far in its current match. */
  private int acceptedByAntlr;

  CachingSimulator(
      Lexer lexer, DFA[] modes, CharacterClasses classes, EdgeTable table, Characters text) {
    super(lexer, lexer.getATN(), modes, null);
    this.classes = classes;
    this.table = table;
    this.text = text;
  }

  /** Matches the token at the text's position, and returns its {@link Effect}. */
  int match(int mode) {
    match(text, mode);
    return acceptedByAntlr;
  }

  @Override
  protected void captureSimState(SimState settings, CharStream input, DFAState state) {
    super.captureSimState(settings, input, state);
    acceptedByAntlr = Effect.of(state, mode);
  }

  @Override
  protected @Nullable DFAState getExistingTargetState(DFAState state, int codePoint) {
    DFAState[] edges = state.edges;
    return edges == null ? null : edges[classes.of(codePoint)];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // ERROR is a marker, as in ANTLR.
  protected void addDFAEdge(DFAState from, int codePoint, DFAState to) {
    int edge = classes.of(codePoint);
    if (edge == CharacterClasses.SURROGATE) {
      return;
    }
    synchronized (from) {
      if (from.edges == null) {
        from.edges = new DFAState[classes.count()];
      }
      from.edges[edge] = to;
    }
    table.addEdge(mode, from, edge, to == ERROR ? null : to);
  }
}
