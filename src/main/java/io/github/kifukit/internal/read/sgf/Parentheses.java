package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.internal.decode.ByteWindow;
import java.util.List;

/**
 * Goes from one parenthesis of a game to the next. The last bracket before each tells whether it is
 * text, so the moves between them need not be read.
 */
final class Parentheses {
  /** The bytes of a bracket, a point, a line break and the next file's byte order mark. */
  private static final int SHORT_VALUE = 8;

  private final SgfBytes bytes;
  private final int start;
  private int index;
  private boolean isText;

  /** The opening bracket that was seen last. */
  private int bracket = -1;

  /** Starts after an index that is in no value. */
  Parentheses(SgfBytes bytes, int index) {
    this.bytes = bytes;
    this.start = index;
    this.index = index;
  }

  /** Goes to the next parenthesis; false at {@code limit} or at the input's end. */
  boolean advance(int limit) {
    int previous = index;
    index = bytes.find(index + 1, limit, '(', ')');
    if (index >= limit || bytes.at(index) == ByteWindow.NONE) {
      return false;
    }
    for (int i = index - 1; i > previous; i--) {
      int sign = bytes.at(i);
      if (sign == '[' || sign == ']' || sign == SgfBytes.ESCAPE || sign == ByteWindow.NONE) {
        isText = sign != ']' || !bytes.closesValue(i);
        bracket = sign == '[' ? i : -1;
        break;
      }
    }
    return true;
  }

  int index() {
    return index;
  }

  boolean opens() {
    return bytes.at(index) == '(';
  }

  /** Whether the parenthesis stands inside a value. */
  boolean isText() {
    return isText;
  }

  /** Whether it stands in a move, or in the number of GM, FF or SZ, which never hold text. */
  boolean isInShortValue() {
    if (bracket < 0 || index - bracket > SHORT_VALUE) {
      return false;
    }
    String id = "" + (char) bytes.at(bracket - 2) + (char) bytes.at(bracket - 1);
    return List.of(";B", ";W", "GM", "FF", "SZ").contains(id) && followsSyntax(bracket - 2);
  }

  /** An id that a comment only quotes follows text, and not the end of a value or the start. */
  private boolean followsSyntax(int id) {
    int before = id - 1;
    while (before > start && SgfBytes.isSignOrBlank(bytes.at(before))) {
      before--;
    }
    return before <= start || (bytes.at(before) == ']' && bytes.closesValue(before));
  }
}
