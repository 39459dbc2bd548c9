package io.github.kifukit.internal.antlr;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * Groups the characters that a lexer cannot tell apart.
 *
 * <p>ANTLR keeps one DFA edge a character, and none above 127, so every kanji would rerun the ATN.
 * With one edge a class, all of Unicode is cached in tables whose size only the grammar decides.
 */
final class CharacterClasses {
  /** The class of half a surrogate pair. It never has an edge, so the pair is read as a whole. */
  static final int SURROGATE = 0;

  static final int END_OF_INPUT = 1;

  private final byte[] ofChar = new byte[Character.MAX_VALUE + 1];
  private final int beyondBasicPlane;
  private final int count;

  CharacterClasses(ATN atn) {
    Set<IntervalSet> labels = new LinkedHashSet<>();
    for (ATNState state : atn.states) {
      for (int i = 0; state != null && i < state.getNumberOfTransitions(); i++) {
        labels.add(state.transition(i).label());
      }
    }
    labels.remove(null);

    // Between two cuts, all characters are in the same labels.
    TreeSet<Integer> cuts = new TreeSet<>(List.of(0, ofChar.length));
    for (IntervalSet label : labels) {
      for (Interval run : label.getIntervals()) {
        cuts.add(run.a);
        cuts.add(run.b + 1);
      }
    }
    Map<BitSet, Integer> classes = new HashMap<>();
    int current = 0;
    for (int cut : cuts) {
      BitSet member = new BitSet();
      int index = 0;
      for (IntervalSet label : labels) {
        member.set(index++, label.contains(cut));
      }
      classes.putIfAbsent(member, classes.size() + END_OF_INPUT + 1);
      current = requireNonNull(classes.get(member));
      Integer next = cuts.higher(cut);
      if (next != null && next <= ofChar.length) {
        Arrays.fill(ofChar, cut, next, (byte) current);
      }
    }
    Arrays.fill(ofChar, Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1, (byte) SURROGATE);
    beyondBasicPlane = current;
    count = classes.size() + END_OF_INPUT + 1;
    if (cuts.first() < 0 || cuts.last() > ofChar.length || count > 256) {
      throw new IllegalArgumentException(
          "the lexer names too many characters, or ones past U+FFFF");
    }
  }

  int count() {
    return count;
  }

  int of(int codePoint) {
    return codePoint < 0
        ? END_OF_INPUT
        : codePoint < ofChar.length ? ofChar[codePoint] & 0xFF : beyondBasicPlane;
  }
}
