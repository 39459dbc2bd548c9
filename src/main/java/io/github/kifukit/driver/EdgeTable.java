package io.github.kifukit.driver;

import java.util.IdentityHashMap;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a lexer's DFA that ANTLR has computed so far, copied into one flat array, so that a
 * character costs one load. All threads share it, and read it without a lock: one that misses an
 * entry asks ANTLR.
 *
 * <p>A state's number is where its row of the array starts. Those that end a token are odd.
 */
final class EdgeTable {
  /** An edge that has not been computed. */
  static final int UNKNOWN = 0;

  /** An edge that leads nowhere: the token ends before this character. */
  static final int DEAD = 1;

  /** Bounds the table. States past it are left to ANTLR. */
  private static final int STATES = 1024;

  /** By state plus character class, the next state. */
  final int[] next;

  /** By mode, the first state. */
  final int[] first;

  /** Rows are a power of two apart, with a cell to spare for those that start one later. */
  private final int rowShift;

  private final int[] effects = new int[STATES];
  private final IdentityHashMap<DFAState, Integer> numbers = new IdentityHashMap<>();

  EdgeTable(int modes, int classes) {
    rowShift = Integer.SIZE - Integer.numberOfLeadingZeros(classes);
    next = new int[STATES << rowShift];
    first = new int[modes];
  }

  /** Returns the {@link Effect} of the token that ends in a state. */
  int effect(int number) {
    return effects[number >> rowShift];
  }

  synchronized void addFirst(int mode, DFAState state) {
    first[mode] = numberOf(state);
  }

  synchronized void addEdge(DFAState from, int characterClass, @Nullable DFAState to) {
    int row = numberOf(from);
    if (row != UNKNOWN) {
      next[row + characterClass] = to == null ? DEAD : numberOf(to);
    }
  }

  private int numberOf(DFAState state) {
    int index = numbers.size() + 1;
    if (index < STATES && !numbers.containsKey(state)) {
      effects[index] = Effect.of(state);
      numbers.put(state, (index << rowShift) + (state.isAcceptState ? 1 : 0));
    }
    return numbers.getOrDefault(state, UNKNOWN);
  }
}
