package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.VALUE;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;
import io.github.kifukit.internal.read.Problems;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a value that looks damaged really ends. The lexer ends it too early at a {@code ]}
 * that lacks its backslash, and too late if its own {@code ]} is missing.
 *
 * <p>No stretch of text is searched twice, so the time is linear however much is damaged.
 */
final class ValueEnds {
  static final int NONE = -1;

  private final Characters text;
  private final TokenCursor peek;
  private final Problems problems;

  /** Made at the first value of the game. */
  private @Nullable OwnLayout layout;

  /** A search for a later end has been made up to here. */
  private int searched;

  /** The offset after the value that the lexer scanned last. */
  private int end;

  /** Whether the file ended before the lexer found that value's closing bracket. */
  private boolean isCut;

  /** The last {@code \]} in that value, or else its start; {@link #NONE} until it is needed. */
  private int lastEscapedBracket;

  ValueEnds(Characters text, Scanner scanner, Problems problems) {
    this.text = text;
    this.peek = new TokenCursor(text, scanner);
    this.problems = problems;
  }

  /** Has the lexer scan the value that starts at an offset; false if the file ends inside it. */
  boolean scan(int start) {
    if (layout == null) {
      layout = new OwnLayout(text, peek, start);
    }
    // A value that was hidden inside the last one ends where that ended.
    if (start >= end) {
      peek.moveTo(start).takeWholeValue();
      end = peek.end;
      isCut = peek.type != VALUE;
      lastEscapedBracket = NONE;
    }
    return !isCut;
  }

  /** Returns the offset after the value that was scanned, as the lexer sees it. */
  int scannedEnd() {
    return end;
  }

  /**
   * Returns the offset after the value that was scanned, and warns if that is not the lexer's.
   *
   * @return {@link #NONE} for a value that is really cut short
   */
  int find(String id, int start) {
    if (!isCut && end > searched && !SgfProperties.is(id, ValueType.MOVE) && !isSoundAt(end, id)) {
      int later = laterEnd(end, id);
      if (later != NONE) {
        problems.warn(end - 1, "a ] in text needs a backslash before it; this one is read as text");
        return later;
      }
    }
    int earlier = earlierEnd(id, start);
    if (earlier == NONE) {
      return isCut ? NONE : end;
    }
    boolean hasBackslash = text.charAt(earlier - 1) == ']';
    if (!isCut
        && (hasBackslash || SgfProperties.mayHoldText(id))
        && isAsWeWroteIt(id, start, earlier)) {
      problems.warn(earlier, "this looks like a property, but is read as text of " + id);
      return end;
    }
    if (hasBackslash) {
      problems.warn(earlier - 2, "a backslash in text must be doubled; this one is read as text");
    } else {
      problems.warn(earlier, "the value of " + id + " lacks its ]; one is assumed here");
    }
    return earlier;
  }

  /** Damage is likeliest at a line break, and there more of the layout has to be ours. */
  private boolean isAsWeWroteIt(String id, int start, int earlier) {
    int next = earlier;
    while ("[\r\n".indexOf(text.charAt(next)) < 0 && next < end - 1) {
      next++;
    }
    return layout != null
        && layout.holdsAt(start)
        && (text.charAt(next) == '[' || layout.goesOnAfter(id, end));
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
        inProperty = open == 0 ? isCapital(searched - 1) || followsValue(searched) : inProperty;
        open++;
      } else if (c == ';' && peek.moveTo(searched + 1).type == MOVE) {
        break;
      } else if (c == ']') {
        if ((open == 0 || (open == 1 && inProperty)) && isSoundAt(searched + 1, id)) {
          return open == 0 ? searched + 1 : NONE;
        }
        open = Math.max(0, open - 1);
      }
    }
    return NONE;
  }

  private boolean followsValue(int offset) {
    return text.charAt(offset - 1) == ']';
  }

  /** Looks for the start of another value inside this one: a bracket that it leaves open. */
  private int earlierEnd(String id, int start) {
    if (lastEscapedBracket == NONE) {
      lastEscapedBracket = isCut ? end - 1 : end - 2;
      while (lastEscapedBracket > start && text.charAt(lastEscapedBracket) != ']') {
        lastEscapedBracket--;
      }
    }
    int from = Math.max(start, lastEscapedBracket) + 1;
    for (int i = from; i < end; i++) {
      if (text.charAt(i) == '\\') {
        i++;
      } else if (text.charAt(i) == '[') {
        int before = endBefore(i, from, id);
        if (before != NONE) {
          return before;
        }
      }
    }
    boolean endsGame = isCut && from > start + 1 && peek.moveTo(from).type == CLOSE;
    return endsGame && peek.followsProperty() ? from : NONE;
  }

  /** Returns where a value ends if a bracket in it opens the next value, or else {@link #NONE}. */
  private int endBefore(int bracket, int from, String id) {
    int idStart = bracket;
    while (idStart > from && isCapital(idStart - 1)) {
      idStart--;
    }
    if (idStart == bracket) {
      return SgfProperties.is(id, ValueType.POINTS) ? bracket : NONE;
    }
    boolean isProse = SgfProperties.of(id) == null || SgfProperties.is(id, ValueType.TEXT);
    // A name may end in capitals itself: PB[IBMPW[.
    idStart = isProse ? idStart : Math.max(idStart, bracket - 2);
    String next = text.text(idStart, bracket);
    int cut = startOfPunctuation(idStart, from);
    // In prose, one letter before a bracket proves too little, unless more points to a property.
    boolean isLikely =
        !isProse
            || next.length() > 1
            || text.charAt(cut - 1) == ']'
            || peek.moveTo(cut).start < idStart;
    return isLikely && SgfProperties.of(next) != null ? cut : NONE;
  }

  /** Goes back over what may stand between two properties: blanks, or {@code ;}, {@code )(;}. */
  private int startOfPunctuation(int idStart, int from) {
    int blanks = before(idStart, from, ' ');
    int node = before(blanks, from, ';');
    int open = node < blanks ? before(node, from, '(') : node;
    return open < node ? before(open, from, ')') : open;
  }

  /** Goes back over a run of one character and blanks. */
  private int before(int offset, int limit, char repeated) {
    while (offset > limit
        && (text.charAt(offset - 1) == repeated
            || Character.isWhitespace(text.charAt(offset - 1)))) {
      offset--;
    }
    return offset;
  }

  private boolean isCapital(int offset) {
    return text.charAt(offset) >= 'A' && text.charAt(offset) <= 'Z';
  }
}
