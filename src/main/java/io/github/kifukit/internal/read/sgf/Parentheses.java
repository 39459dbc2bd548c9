package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.OPEN;
import static io.github.kifukit.syntax.SgfLexer.VALUE;
import static org.antlr.v4.runtime.Token.EOF;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Counts the parentheses that lie ahead, to tell a variation from the start of another game. */
final class Parentheses {
  /** How far to look, at least. One search of twice that answers for all of its first half. */
  private static final int REACH = 1 << 20;

  private final TokenCursor peek;

  /** Where the last search began. The places of its parentheses are counted from there. */
  private long origin;

  private int[] places = {};

  /** For each place, how many of the parentheses from there on close something before it. */
  private int[] closing = {};

  Parentheses(TokenCursor peek) {
    this.peek = peek;
  }

  /** Returns how many parentheses that are open before the one at an offset get closed after it. */
  int closedAfter(int offset) {
    if (places.length == 0 || offset > origin + REACH) {
      search(offset);
    }
    // The search misses a parenthesis that a damaged value hides; then the next one answers.
    int index = Arrays.binarySearch(places, (int) (offset - origin));
    return closing[index < 0 ? -index - 1 : index];
  }

  private void search(int from) {
    origin = from;
    IntStream.Builder found = IntStream.builder();
    IntStream.Builder changes = IntStream.builder();
    for (peek.moveTo(from); peek.type != EOF && peek.start - from < 2 * REACH; peek.advance()) {
      if (peek.type == OPEN || peek.type == CLOSE) {
        found.add(peek.start - from);
        changes.add(peek.type == CLOSE ? 1 : -1);
      } else if (peek.type == VALUE) {
        peek.takeWholeValue();
      }
    }
    places = found.build().toArray();
    closing = changes.add(0).build().toArray();
    for (int i = places.length - 1; i >= 0; i--) {
      closing[i] = Math.max(0, closing[i] + closing[i + 1]);
    }
  }

  /** Follows the text as it moves in its array. */
  void shift(int distance) {
    origin += distance;
  }
}
