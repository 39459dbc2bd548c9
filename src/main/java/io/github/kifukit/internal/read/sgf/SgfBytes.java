package io.github.kifukit.internal.read.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.charset.Charset;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * SGF before its encoding is known. The lexer cannot read that: in Shift_JIS, GBK and Big5 the
 * bytes of {@code \} and {@code ]} are also second bytes of characters, and ISO-2022-JP spells its
 * characters with any of ASCII's signs.
 */
final class SgfBytes {
  /** How far to look for a sign or a name. */
  static final int GLANCE = 256;

  static final int ESCAPE = 0x1B;

  /** The charsets in which a second byte can be ASCII's backslash or bracket. */
  private static final Set<String> OVERLAPPING =
      Set.of("windows-31j", "GB18030", "x-windows-950", "Big5-HKSCS");

  private final ByteWindow bytes;
  private @Nullable Charset chosen;
  private @Nullable String declaration;

  SgfBytes(ByteWindow bytes, @Nullable Charset chosen) {
    this.bytes = bytes;
    this.chosen = chosen;
  }

  static boolean overlapsAscii(Charset charset) {
    return OVERLAPPING.contains(charset.name());
  }

  int at(int index) {
    return bytes.at(index);
  }

  /** Takes the value of CA that lies between two indexes, and returns the name in it. */
  @Nullable String declare(int from, int to) {
    declaration = to - from > GLANCE ? null : Splitter.nameIn(bytes.text(from, to, ISO_8859_1));
    return declaration;
  }

  /** Returns the index of the next of two signs, or else {@code limit} or the input's end. */
  int find(int from, int limit, char a, char b) {
    int index = bytes.find(from, limit, a, b, ESCAPE);
    while (index < limit && at(index) == ESCAPE) {
      int end = endOfIso2022(index, limit);
      index = bytes.find(Math.min(end, limit), limit, a, b, ESCAPE);
    }
    return index;
  }

  /** Steps over an escape, and over the characters of ISO-2022-JP if it starts a run of them. */
  private int endOfIso2022(int escape, int limit) {
    Charset known = charset();
    if (known != null && !known.name().startsWith("ISO-2022")) {
      return escape + 1;
    }
    boolean startsRun =
        Stream.of("$B", "$@", "(I").anyMatch(set -> bytes.startsWith(set, escape + 1));
    int end = startsRun ? bytes.find(escape + 1, limit, ESCAPE, '\n', '\r') : escape;
    if (end > escape && at(end) == ESCAPE) {
      return end;
    }
    return escape
        + (bytes.startsWith("(B", escape + 1) || bytes.startsWith("(J", escape + 1) ? 2 : 1);
  }

  /** Returns the chosen or the declared charset. Most games never need it looked up. */
  private @Nullable Charset charset() {
    if (chosen == null && declaration != null) {
      chosen = Encodings.named(declaration).orElse(null);
      declaration = null;
    }
    return chosen;
  }

  int afterBlanks(int index) {
    int next = index;
    while (next - index < GLANCE && at(next) >= 0 && at(next) <= ' ') {
      next++;
    }
    return next;
  }

  /** Returns the bracket after the id at an index, or -1 if no property starts there. */
  int bracketAfterId(int index) {
    int next = index;
    while (next - index < GLANCE && at(next) < 0x80 && Character.isLetterOrDigit(at(next))) {
      next++;
    }
    int bracket = afterBlanks(next);
    return next > index && at(bracket) == '[' ? bracket : -1;
  }

  /**
   * Whether a property starts here. A word in small letters before a bracket is more often text.
   */
  boolean startsProperty(int index) {
    return isCapital(at(index)) && bracketAfterId(index) >= 0;
  }

  boolean startsMove(int index) {
    return (at(index) == 'B' || at(index) == 'W') && at(afterBlanks(index + 1)) == '[';
  }

  /** Whether a game or a variation starts here, with or without its semicolon. */
  boolean opensTree(int index) {
    int next = afterBlanks(index + 1);
    return at(index) == '(' && (at(next) == ';' || startsProperty(next));
  }

  /** Returns where the first property stands after a parenthesis or a semicolon. */
  int firstProperty(int sign) {
    int next = afterBlanks(sign + 1);
    return at(sign) == '(' && at(next) == ';' ? afterBlanks(next + 1) : next;
  }

  /** Returns the bracket that closes a value, or else {@code limit} or the input's end. */
  int endOfValue(int bracket, int limit) {
    int end = find(bracket + 1, limit, ']', ']');
    while (end < limit && at(end) == ']' && !closesValue(end)) {
      end = find(end + 1, limit, ']', ']');
    }
    return end;
  }

  /** Whether the ] at an index closes a value. If it does, the next bracket opens one. */
  boolean closesValue(int bracket) {
    int before = bracket - 1;
    while (at(before) == '\\') {
      before--;
    }
    if (at(before) <= 0x80 || !mayStartCharacter(before)) {
      return (bracket - before) % 2 == 1
          && (at(bracket + 1) == ';' || at(nextBracket(bracket + 1)) != ']');
    }
    int next = nextBracket(bracket + 1);
    return at(next) == '['
        ? at(next - 1) < 0x80 && at(next - 1) != '\\' && !isQuoted(next)
        : at(next) != ']' && at(bracket + 1) < 0x80;
  }

  private int nextBracket(int from) {
    int next = bytes.find(from, from + 4 * GLANCE, '[', ']', ESCAPE);
    return next < from + 4 * GLANCE ? next : -1;
  }

  /** Whether a byte beyond ASCII may be the first of a character, which takes the next one too. */
  private boolean mayStartCharacter(int index) {
    if (at(index - 2) >> 4 == 0xE && at(index - 1) >> 6 == 2 && at(index) >> 6 == 2) {
      return false; // It ends a character of UTF-8.
    }
    Charset known = charset();
    boolean hasKana = Encodings.SHIFT_JIS.equals(known);
    int start = index;
    while (isFirstByte(at(start), hasKana)) {
      start--;
    }
    return (known == null || overlapsAscii(known)) && (index - start) % 2 == 1;
  }

  /** Shift_JIS {@code hasKana} of one byte among the first bytes of its other characters. */
  static boolean isFirstByte(int value, boolean hasKana) {
    return value > 0x80 && !(hasKana && value >= 0xA0 && value < 0xE0);
  }

  /** A property that a comment quotes, such as {@code B[aa\]}, has its closing bracket escaped. */
  boolean isQuoted(int bracket) {
    int end = nextBracket(bracket + 1);
    return at(bracket - 1) != 'C' && at(end) == ']' && at(end - 1) == '\\' && at(end - 2) < 0x80;
  }

  /** Whether only signs lie before the end, or before a property with a whole value. */
  boolean syntaxFollows(int start) {
    int next = start;
    while (next - start < GLANCE && at(next) >= 0 && isSignOrBlank(at(next))) {
      next++;
    }
    return at(next) == ByteWindow.NONE
        || isSignOrBlank(at(next))
        || (startsProperty(next) && !isQuoted(bracketAfterId(next)));
  }

  static boolean isSignOrBlank(int value) {
    return value <= ' ' || value == '(' || value == ')' || value == ';';
  }

  static boolean isCapital(int value) {
    return value >= 'A' && value <= 'Z';
  }
}
