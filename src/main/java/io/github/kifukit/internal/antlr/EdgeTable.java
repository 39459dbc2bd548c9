package io.github.kifukit.internal.antlr;

import java.util.IdentityHashMap;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a lexer's DFA that ANTLR has computed so far, copied into arrays, so that a
 * character costs two loads. All threads share it, and read it without a lock: one that misses an
 * entry asks ANTLR.
 */
final class EdgeTable {
  /** An edge that has not been computed. */
  private static final int UNKNOWN = 0;

  /** Bounds the table. States past it are left to ANTLR. */
  private static final int STATES = 1024;

  /**
   * By character class and state, the next state. Where the token ends before the character, it is
   * that token's {@link Effect}, negated. The first state of a mode is the mode plus one.
   */
  private final short[][] ofClass;

  /** The same arrays by character. */
  private final short[][] ofChar = new short[Character.MAX_VALUE + 1][];

  /** By state, the {@link Effect} of the token that ends there. */
  private final int[] effects = new int[STATES];

  private final IdentityHashMap<DFAState, Integer> numbers = new IdentityHashMap<>();
  private final DFA[] modes;

  EdgeTable(DFA[] modes, CharacterClasses classes) {
    ofClass = new short[classes.count()][STATES];
    for (int c = 0; c < ofChar.length; c++) {
      ofChar[c] = ofClass[classes.of(c)];
    }
    this.modes = modes;
  }

  /**
   * Matches the token at a text's position and steps over it. Returns no effect, and does not move,
   * where an edge is unknown or the text is at its end.
   */
  int match(Characters text, int mode) {
    short[][] ofChar = this.ofChar;
    char[] chars = text.array;
    int length = text.length;
    int end = text.position;
    int state = mode + 1;
    int effect = Effect.NONE;
    for (; end < length; end++) {
      int next = ofChar[chars[end]][state];
      // Inside a comment the state stays the same, and then no load waits for the one before.
      if (next != state) {
        if (next <= UNKNOWN) {
          effect = -next;
          break;
        }
        state = next;
      }
    }
    if (end == length && end > text.position) {
      effect = -ofClass[CharacterClasses.END_OF_INPUT][state];
    }
    if (effect == Effect.INCOMPLETE) {
      return matchBefore(end, text, mode);
    }
    if (effect != Effect.NONE) {
      text.position = end;
    }
    return effect;
  }

  /** Goes over the same characters again, for the longest token that ends among them. */
  private int matchBefore(int limit, Characters text, int mode) {
    int longest = Effect.NONE;
    int end = text.position;
    for (int i = end, state = mode + 1; i < limit; i++) {
      state = ofChar[text.array[i]][state];
      int effect = state > UNKNOWN ? effects[state] : Effect.NONE;
      if (effect == Effect.NONE) {
        return effect;
      }
      if (effect != Effect.INCOMPLETE) {
        longest = effect;
        end = i + 1;
      }
    }
    text.position = end;
    return longest;
  }

  synchronized void addEdge(int mode, DFAState from, int characterClass, @Nullable DFAState to) {
    int state = numberOf(from, mode);
    if (state != UNKNOWN) {
      ofClass[characterClass][state] = (short) (to == null ? -effects[state] : numberOf(to, mode));
    }
  }

  @SuppressWarnings("ReferenceEquality") // ANTLR keeps one object for each state.
  private int numberOf(DFAState state, int mode) {
    int index = state == modes[mode].s0 ? mode + 1 : modes.length + 1 + numbers.size();
    if (index < STATES && !numbers.containsKey(state)) {
      effects[index] = Effect.of(state, mode);
      numbers.put(state, index);
    }
    return numbers.getOrDefault(state, UNKNOWN);
  }
}
