package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.VALUE;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;

/**
 * Finds the real end of text that has a {@code ]} without its backslash, as in {@code C[Ann [2k]
 * wins]}. The proof is a later {@code ]} that closes nothing, which valid SGF never has.
 *
 * <p>No stretch of text is searched twice, so the time is linear however much is damaged.
 */
final class ValueEnds {
  private final Characters text;
  private final TokenCursor peek;

  /** A search for a later end has been made up to here. */
  private int searched;

  ValueEnds(Characters text, Scanner scanner) {
    this.text = text;
    this.peek = new TokenCursor(text, scanner);
  }

  /** Returns the offset after a value that the lexer ends at {@code end}: that, or a later one. */
  int find(String id, int end) {
    boolean stands = end <= searched || SgfProperties.is(id, ValueType.MOVE) || isSoundAt(end, id);
    return stands ? end : laterEnd(end, id);
  }

  private boolean isSoundAt(int offset, String id) {
    return peek.moveTo(offset).type == VALUE
        ? !SgfProperties.takesOneValue(id)
        : peek.followsProperty();
  }

  /**
   * Looks for a bracket that closes nothing and has SGF after it. A move, or a property with SGF
   * after it, shows that the value is over.
   */
  private int laterEnd(int from, String id) {
    int open = 0;
    boolean inProperty = false;
    for (searched = from; text.reaches(searched); searched++) {
      char c = text.charAt(searched);
      if (c == '\\') {
        searched++;
      } else if (c == '[') {
        // Directly after the value, a bracket may open a second value of the same property.
        inProperty = open == 0 ? followsIdOrValue(searched) : inProperty;
        open++;
      } else if (c == ';' && peek.moveTo(searched + 1).type == MOVE) {
        break;
      } else if (c == ']') {
        if ((open == 0 || (open == 1 && inProperty)) && isSoundAt(searched + 1, id)) {
          return open == 0 ? searched + 1 : from;
        }
        open = Math.max(0, open - 1);
      }
    }
    return from;
  }

  private boolean followsIdOrValue(int offset) {
    return SgfBytes.isCapital(text.charAt(offset - 1)) || text.charAt(offset - 1) == ']';
  }
}
