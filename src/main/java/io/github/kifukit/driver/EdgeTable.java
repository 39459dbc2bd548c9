package io.github.kifukit.driver;

import java.util.IdentityHashMap;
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

  /** An edge that leads nowhere: the token ends before this character. */
  private static final int DEAD = -1;

  /** Bounds the table. States past it are left to ANTLR. */
  private static final int STATES = 1024;

  /** By character class and state, the next state. */
  private final short[][] ofClass;

  /** The same arrays by character. */
  private final short[][] ofChar = new short[Character.MAX_VALUE + 1][];

  /** By state, the {@link Effect} of the token that ends there. */
  private final int[] effects = new int[STATES];

  /** By mode, the first state. */
  private final int[] first;

  private final IdentityHashMap<DFAState, Integer> numbers = new IdentityHashMap<>();

  EdgeTable(int modes, CharacterClasses classes) {
    ofClass = new short[classes.count()][STATES];
    for (int c = 0; c < ofChar.length; c++) {
      ofChar[c] = ofClass[classes.of(c)];
    }
    first = new int[modes];
  }

  /**
   * Matches the token at a text's position and steps over it. Returns no effect, and does not move,
   * where an edge is unknown or the text's array ends.
   */
  int match(Characters text, int mode) {
    short[][] ofChar = this.ofChar;
    char[] chars = text.array;
    int length = text.length;
    int end = text.position;
    int state;
    int next = first[mode];
    if (next == UNKNOWN) {
      return Effect.NONE;
    }
    do {
      state = next;
      // Inside a comment the state stays the same, and then no load waits for the one before.
      while (end < length && (next = ofChar[chars[end]][state]) == state) {
        end++;
      }
    } while (next > UNKNOWN && end++ < length);
    int effect = next == DEAD ? effects[state] : Effect.NONE;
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
    for (int i = end, state = first[mode]; i < limit; i++) {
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

  boolean hasFirst(int mode) {
    return first[mode] != UNKNOWN;
  }

  synchronized void addFirst(int mode, DFAState state) {
    first[mode] = numberOf(state);
  }

  synchronized void addEdge(DFAState from, int characterClass, @Nullable DFAState to) {
    int state = numberOf(from);
    if (state != UNKNOWN) {
      ofClass[characterClass][state] = (short) (to == null ? DEAD : numberOf(to));
    }
  }

  private int numberOf(DFAState state) {
    int index = numbers.size() + 1;
    if (index < STATES && !numbers.containsKey(state)) {
      effects[index] = Effect.of(state);
      numbers.put(state, index);
    }
    return numbers.getOrDefault(state, UNKNOWN);
  }
}
