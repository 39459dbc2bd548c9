package io.github.kifukit.driver;

import java.util.IdentityHashMap;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a lexer's DFA that ANTLR has computed so far, copied into one flat array, so that a
 * character costs one load. All threads share it, and read it without a lock: one that misses an
 * entry asks ANTLR.
 */
final class EdgeTable {
  /** An edge that has not been computed. */
  static final int UNKNOWN = 0;

  /** An edge that leads nowhere: the token ends before this character. */
  static final int DEAD = 1;

  /** Bounds the table. States past it are left to ANTLR. */
  private static final int STATES = 1024;

  /** By state and then character class, the next state. Those that end a token are odd. */
  final char[] next;

  /** A state's row starts at its number shifted by this, its lowest bit aside. */
  final int shift;

  /** By mode, the first state. */
  final char[] first;

  private final @Nullable DFAState[] states = new DFAState[STATES];
  private final IdentityHashMap<DFAState, Integer> numbers = new IdentityHashMap<>();

  EdgeTable(int modes, int classes) {
    shift = Integer.SIZE - Integer.numberOfLeadingZeros(classes - 1);
    next = new char[STATES << shift];
    first = new char[modes];
  }

  @Nullable DFAState state(int number) {
    return states[number >> 1];
  }

  synchronized void addFirst(int mode, DFAState state) {
    first[mode] = numberOf(state);
  }

  synchronized void addEdge(DFAState from, int characterClass, @Nullable DFAState to) {
    int row = numberOf(from);
    if (row != UNKNOWN) {
      next[(row >> 1 << shift) + characterClass] = to == null ? DEAD : numberOf(to);
    }
  }

  private char numberOf(DFAState state) {
    int index = numbers.size() + 1;
    if (index < STATES
        && numbers.putIfAbsent(state, 2 * index + (state.isAcceptState ? 1 : 0)) == null) {
      states[index] = state;
    }
    return (char) numbers.getOrDefault(state, UNKNOWN).intValue();
  }
}
