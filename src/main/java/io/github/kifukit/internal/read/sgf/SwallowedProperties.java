package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;
import io.github.kifukit.internal.read.Problems;

/**
 * Warns of a value that seems to have run on into the next one, as in {@code PB[Ann PW[Bob]}. That
 * is valid SGF and may be meant, so it is read as written.
 */
final class SwallowedProperties {
  private final Characters text;
  private final Problems problems;

  SwallowedProperties(Characters text, Problems problems) {
    this.text = text;
    this.problems = problems;
  }

  /** Looks at the value between two offsets, and warns at most once. */
  void check(String id, int start, int end) {
    // A bracket that is closed inside the value is a quotation, so only what follows it counts.
    int from = end - 1;
    while (from > start + 1 && text.charAt(from - 1) != ']') {
      from--;
    }
    for (int i = from; i < end; i++) {
      if (text.charAt(i) == '\\') {
        i++;
      } else if (text.charAt(i) == '[' && opensValue(id, i)) {
        warn(id, from, i);
        return;
      }
    }
  }

  private boolean opensValue(String id, int bracket) {
    if (!SgfProperties.mayHoldText(id)) {
      return true;
    }
    int idStart = idBefore(bracket);
    boolean isProse = SgfProperties.of(id) == null || SgfProperties.is(id, ValueType.TEXT);
    // A name may end in capitals itself: PB[IBMPW[.
    String next = text.text(isProse ? idStart : Math.max(idStart, bracket - 2), bracket);
    // In prose, one letter proves too little, as in "plan B[2", unless SGF's punctuation is before
    // it.
    return SgfProperties.of(next) != null
        && (!isProse || next.length() > 1 || followsPunctuation(idStart));
  }

  private void warn(String id, int from, int bracket) {
    int idStart = idBefore(bracket);
    int gap = idStart;
    while (isBlankOr("();", gap - 1)) {
      gap--;
    }
    boolean followsEscape = gap == from && text.charAt(from - 2) == '\\';
    problems.warn(
        Kind.SUSPICIOUS,
        idStart,
        "this looks like a property, but is read as part of "
            + id
            + (followsEscape
                ? "; if the value ends in a backslash before it, double that backslash"
                : "; a ] may be missing before it"));
  }

  private int idBefore(int bracket) {
    int start = bracket;
    while (SgfBytes.isCapital(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private boolean followsPunctuation(int offset) {
    int before = offset - 1;
    while (isBlankOr("", before)) {
      before--;
    }
    return text.charAt(before) == ';' || text.charAt(before) == ']';
  }

  private boolean isBlankOr(String others, int offset) {
    return Character.isWhitespace(text.charAt(offset)) || others.indexOf(text.charAt(offset)) >= 0;
  }
}
