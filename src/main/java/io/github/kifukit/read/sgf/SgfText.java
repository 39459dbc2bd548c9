package io.github.kifukit.read.sgf;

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
  private static final int LETTERS = 27;
  private static final @Nullable String[] SHORT_IDS = new String[LETTERS * LETTERS];

  /** What follows a value in a well-formed game. */
  private static final Pattern SOUND =
      Pattern.compile(
          "\\s*+(?:\\z|\\[|[A-Z]\\w*+\\s*+\\[|\\(\\s*+;|;\\s*+(?:\\z|[;()]|[A-Z]\\w*+\\s*+\\[)|\\)\\s*+(?:\\z|[;()]))");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BW]\\s*+\\[");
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
    int length = token.getStopIndex() + 1 - token.getStartIndex();
    int first = text.firstOf(token) - 'A' + 1;
    int second = length == 2 ? text.charAt(token.getStopIndex()) - 'A' + 1 : 0;
    if (length <= 2 && first < LETTERS && second >= length - 1 && second < LETTERS) {
      // Every node shares these, which saves most of the memory of a property.
      String id = SHORT_IDS[first * LETTERS + second];
      if (id == null) {
        id = text.text(token, 0).intern();
        SHORT_IDS[first * LETTERS + second] = id;
      }
      return id;
    }
    String written = text.text(token, 0);
    if (Property.isId(written)) {
      return written;
    }
    String capitals = written.replaceAll("[a-z]", "");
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
    return text.text(start, end);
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
