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
    int effect = follow(table.first[mode]);
    return effect != Effect.NONE ? effect : matchByAntlr(mode);
  }

  /**
   * Follows known edges straight over the array. Returns no effect where an edge is unknown or the
   * array ends. It calls nothing, so that the compiler keeps its loop in registers.
   */
  private int follow(int first) {
    char[] chars = text.array;
    byte[] classOf = classes.ofChar;
    int[] edges = table.next;
    int length = text.length;
    int accepted = EdgeTable.UNKNOWN;
    int end = text.position;
    int state = first;
    for (int i = end; state > EdgeTable.DEAD; ) {
      int next;
      // Inside a comment the state stays the same, and then no load waits for the one before.
      do {
        next = i < length ? edges[state + (classOf[chars[i]] & 0xFF)] : EdgeTable.UNKNOWN;
        i++;
      } while (next == state);
      if ((state & 1) != 0) {
        accepted = state;
        end = i - 1;
      }
      state = next;
    }
    int effect = state == EdgeTable.DEAD ? table.effect(accepted) : Effect.NONE;
    if (effect != Effect.NONE) {
      text.position = end;
    }
    return effect;
  }

  private int matchByAntlr(int mode) {
    match(text, mode);
    if (table.first[mode] == EdgeTable.UNKNOWN) {
      table.addFirst(mode, decisionToDFA[mode].s0);
    }
    return acceptedByAntlr;
  }

  @Override
  protected void captureSimState(SimState settings, CharStream input, DFAState state) {
    super.captureSimState(settings, input, state);
    acceptedByAntlr = Effect.of(state);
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
    table.addEdge(from, edge, to == ERROR ? null : to);
  }
}
