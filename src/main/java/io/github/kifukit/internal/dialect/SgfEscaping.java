package io.github.kifukit.internal.dialect;

/**
 * Turns a value into what stands between its brackets, and back.
 *
 * <p>Values are plain text, with one exception. In {@code AP} and in a program's own properties, a
 * colon may separate parts and {@code \:} is then a colon inside a part. Plain text could not tell
 * the two apart, so there the backslashes before a colon stay in the value.
 */
public final class SgfEscaping {
  private SgfEscaping() {}

  /** Returns a value as it is written in UTF-8. */
  public static String escape(String id, String value) {
    return escape(id, value, false);
  }

  /**
   * Returns a value as it is written. In an encoding whose second bytes may equal {@code ]}, a bare
   * {@code [} could pass for the start of a value, and {@code everyBracket} escapes them all.
   */
  public static String escape(String id, String value, boolean everyBracket) {
    int first = 0;
    while (first < value.length() && !isBracketOrBackslash(value.charAt(first))) {
      first++;
    }
    int separator = id.equals("LB") || id.equals("FG") ? value.indexOf(':') : value.length();
    first = Math.min(first, separator + 1);
    return first == value.length() ? value : escapeFrom(first, id, value, separator, everyBracket);
  }

  private static boolean isBracketOrBackslash(char c) {
    return c >= '[' && c <= ']';
  }

  private static String escapeFrom(
      int first, String id, String value, int separator, boolean everyBracket) {
    // A [ that nothing closes would look like the next property of a value that lacks its ].
    int lastClosing = everyBracket ? -1 : value.lastIndexOf(']');
    StringBuilder written = new StringBuilder(value.length() + 16);
    int copied = 0;
    for (int i = first; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '\\') {
        int end = endOfBackslashes(value, i);
        if (!staysAsWritten(id, value, end)) {
          written.append(value, copied, end);
          copied = i;
        }
        i = end - 1;
      } else if (c == ']' || (c == '[' && i > lastClosing) || (c == ':' && i > separator)) {
        written.append(value, copied, i).append('\\');
        copied = i;
      }
    }
    return written.isEmpty() ? value : written.append(value, copied, value.length()).toString();
  }

  /**
   * Returns the value that is written so: escapes and soft line breaks are resolved, and each line
   * break becomes {@code \n}.
   */
  public static String unescape(String id, String written) {
    if (written.indexOf('\\') < 0 && written.indexOf('\r') < 0) {
      return written;
    }
    char[] value = new char[written.length()];
    int length = 0;
    int plainUntil = 0;
    int backslashesUntil = 0;
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      if (c == '\\' && i >= backslashesUntil) {
        backslashesUntil = endOfBackslashes(written, i);
        plainUntil = staysAsWritten(id, written, backslashesUntil) ? backslashesUntil : 0;
      }
      boolean escaped = c == '\\' && i >= plainUntil;
      c = escaped ? written.charAt(++i) : c;
      if (c != '\n' && c != '\r') {
        value[length++] = c;
        continue;
      }
      // CRLF and LFCR are one break each. After a backslash, the break is soft and vanishes.
      if (i + 1 < written.length() && written.charAt(i + 1) == (c == '\n' ? '\r' : '\n')) {
        i++;
      }
      if (!escaped) {
        value[length++] = '\n';
      }
    }
    return new String(value, 0, length);
  }

  private static int endOfBackslashes(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) == '\\') {
      end++;
    }
    return end;
  }

  /** Whether the backslashes that end at an index are the same in the value and in the file. */
  private static boolean staysAsWritten(String id, String text, int end) {
    return text.startsWith(":", end)
        && (id.equals("AP")
            || (SgfProperties.of(id) == null && !id.startsWith(SgfExtensions.PREFIX)));
  }
}
