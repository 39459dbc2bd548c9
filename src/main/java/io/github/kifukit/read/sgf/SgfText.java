package io.github.kifukit.read.sgf;

import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.text.Terminal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Ids and values as plain text, and the repair of values with an unescaped bracket. */
final class SgfText {
  /** Most ids and points, by their letters. Filled on demand; a race only makes an equal twin. */
  private static final @Nullable String[] SHORT =
      new String[(Point.MAX_LINES + 1) * Point.MAX_LINES];

  /** What follows a value in a well-formed game. */
  private static final Pattern SOUND =
      Pattern.compile(
          "\\s*+(?:\\z|\\[|[A-Z]\\w*+\\s*+\\[|\\(\\s*+;|;\\s*+(?:\\z|[;()]|[A-Z]\\w*+\\s*+\\[)|\\)\\s*+(?:\\z|[;()]))");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BW]\\s*+\\[");
  private static final Pattern SMALL_LETTERS = Pattern.compile("[a-z]+");
  private static final int GLANCE = 80;

  private final Source text;

  /** No value that ends before this offset can be repaired. */
  private int searched;

  /** Whether the last value has more opening brackets than closing ones. */
  private boolean unbalanced;

  SgfText(Source text) {
    this.text = text;
  }

  /** Drops the small letters that FF[1] to FF[3] allow: CoPyright is CP. */
  String id(Token token, Problems problems) {
    String written = plain(token.getStartIndex(), token.getStopIndex() + 1);
    // Nearly every id is one or two capitals, which its first and last character show.
    boolean isUsual =
        written.length() <= 2
            && text.firstOf(token) <= 'Z'
            && text.charAt(token.getStopIndex()) <= 'Z';
    if (isUsual || Property.isId(written)) {
      return written;
    }
    String capitals = SMALL_LETTERS.matcher(written).replaceAll("");
    if (Property.isId(capitals)) {
      return capitals;
    }
    problems.warn(
        token, "an id needs capitals; read " + Terminal.quote(written) + " as if it had them");
    return written.toUpperCase(Locale.ROOT);
  }

  /** Returns the value between two offsets: escapes resolved, and every line break as one \n. */
  String value(int start, int end) {
    unbalanced = false;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (c == '\\' || c == '\r' || c == '[') {
        return unescape(start, end);
      }
    }
    return plain(start, end);
  }

  /** Nodes share their short ids and values, which saves most of the memory of a property. */
  private String plain(int start, int end) {
    int first = end - start == 1 || end - start == 2 ? Point.line(text.charAt(start)) : -1;
    int second = end - start == 2 ? Point.line(text.charAt(start + 1)) : Point.MAX_LINES;
    if (first < 0 || second < 0) {
      return text.text(start, end);
    }
    String shared = SHORT[second * Point.MAX_LINES + first];
    if (shared == null) {
      shared = text.text(start, end).intern();
      SHORT[second * Point.MAX_LINES + first] = shared;
    }
    return shared;
  }

  private String unescape(int start, int end) {
    char[] value = new char[end - start];
    int length = 0;
    int open = 0;
    for (int i = start; i < end; i++) {
      boolean escaped = text.charAt(i) == '\\' && i + 1 < end;
      char c = text.charAt(escaped ? ++i : i);
      open += c == '[' && !escaped ? 1 : c == ']' ? -1 : 0;
      if (c == '\n' || c == '\r') {
        // CRLF and LFCR are one break each. After a backslash, the break is soft and vanishes.
        i += i + 1 < end && text.charAt(i + 1) == '\n' + '\r' - c ? 1 : 0;
        if (!escaped) {
          value[length++] = '\n';
        }
      } else {
        value[length++] = c;
      }
    }
    unbalanced = open > 0;
    return new String(value, 0, length);
  }

  /**
   * Finds a bracket that decoding has hidden in the last value. Where a name was cut in the middle
   * of a character, GBK and Shift_JIS take the bracket after it for the missing byte.
   *
   * @return the offset of the character that hides it, or -1
   */
  int hiddenEnd(int start, int end) {
    for (int i = start; unbalanced && i < end; i++) {
      if (text.charAt(i) > 0xFF
          && text.charAt(i + 1) < 0x7F
          && text.charAt(i + 1) != '['
          && isSoundAt(i + 1)) {
        byte[] bytes = text.text(i, i + 1).getBytes(text.charsetAt(i));
        if (bytes.length == 2 && bytes[1] == ']' && !text.charsetAt(i).name().startsWith("UTF")) {
          return i;
        }
      }
    }
    return -1;
  }

  /** Whether the last value opened a bracket that it did not close, and no SGF follows it. */
  boolean looksCutShort(int end) {
    return unbalanced && !isSoundAt(end);
  }

  /**
   * Finds where a value really ends, given that no SGF follows the bracket at which the lexer ended
   * it. That is a later bracket that closes nothing, with SGF after it and no property before it.
   *
   * @return the offset of that bracket, or -1
   */
  int realEnd(int end) {
    if (end < searched) {
      return -1;
    }
    int open = 0;
    boolean afterCapital = false;
    for (searched = end; text.reaches(searched); searched++) {
      char c = text.charAt(searched);
      if (c == '\\') {
        searched++;
      } else if (c == '[') {
        afterCapital =
            open++ == 0 && text.charAt(searched - 1) >= 'A' && text.charAt(searched - 1) <= 'Z';
      } else if (c == ';' && MOVE.matcher(text.window(searched, GLANCE)).lookingAt()) {
        break;
      } else if (c == ']') {
        if ((open == 0 || afterCapital) && isSoundAt(searched + 1)) {
          return open == 0 ? searched : -1;
        }
        open = Math.max(0, open - 1);
      }
    }
    return -1;
  }

  private boolean isSoundAt(int offset) {
    return SOUND.matcher(text.window(offset, GLANCE)).lookingAt();
  }
}
