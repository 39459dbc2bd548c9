package io.github.kifukit.driver;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/** ANTLR's lexer interpreter, with its DFA edges kept by {@link CharacterClasses}. */
final class CachingSimulator extends LexerATNSimulator {
  private final CharacterClasses classes;
  private final Characters text;

  CachingSimulator(Lexer lexer, DFA[] modes, CharacterClasses classes, Characters text) {
    super(lexer, lexer.getATN(), modes, null);
    this.classes = classes;
    this.text = text;
  }

  /** Follows cached edges straight over the array, and leaves all else to ANTLR. */
  @Override
  @SuppressWarnings("ReferenceEquality") // ERROR is a marker, as in ANTLR.
  public int match(CharStream input, int mode) {
    char[] chars = text.array;
    byte[] classOf = classes.ofChar;
    int start = text.position;
    DFAState state = decisionToDFA[mode].s0;
    DFAState accepted = null;
    int end = start;
    for (int i = start, length = text.length; i < length && state != null; ) {
      DFAState[] edges = state.edges;
      state = edges == null ? null : edges[classOf[chars[i++]] & 0xFF];
      if (state == ERROR) {
        if (accepted == null) {
          break;
        }
        text.position = end;
        if (accepted.lexerActionExecutor != null) {
          accepted.lexerActionExecutor.execute(recog, input, start);
        }
        return accepted.prediction;
      }
      if (state != null && state.isAcceptState) {
        accepted = state;
        end = i;
      }
    }
    return super.match(input, mode);
  }

  @Override
  protected @Nullable DFAState getExistingTargetState(DFAState state, int codePoint) {
    DFAState[] edges = state.edges;
    return edges == null ? null : edges[classes.of(codePoint)];
  }

  @Override
  protected void addDFAEdge(DFAState from, int codePoint, DFAState to) {
    int edge = classes.of(codePoint);
    // Readers take no lock, as in ANTLR: one that misses an edge computes it again.
    synchronized (from) {
      if (from.edges == null) {
        from.edges = new DFAState[classes.count()];
      }
      from.edges[edge] = edge == CharacterClasses.SURROGATE ? null : to;
    }
  }
}
