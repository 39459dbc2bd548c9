package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.ID;
import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.NODE;
import static io.github.kifukit.syntax.SgfLexer.VALUE;

import io.github.kifukit.internal.antlr.Characters;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the layout in which kifukit writes SGF: the root declares the encoding, a node has no
 * blanks between its properties, and the root and every node with text end their lines.
 *
 * <p>Release 0.1.0 left an opening bracket in text without a backslash, as the standard allows. So
 * a sound name or comment in a stored file can look like damage, and only this layout tells them
 * apart.
 */
final class OwnLayout {
  /** The moves that share their lines. A pass that was spelt {@code tt} has a line to itself. */
  private static final Pattern PLAIN_GO_MOVE = Pattern.compile("[BW]\\[(?!tt)([A-Za-z]{2})?]");

  private final Characters text;
  private final TokenCursor peek;
  private final int firstValue;
  private @Nullable Boolean rootFits;
  private boolean isGo;

  // What the last look at a node found. Its later values get the same answer, which keeps the time
  // linear.
  private int nodeEnd;
  private boolean endsLine;
  private boolean declaresEncoding;

  OwnLayout(Characters text, TokenCursor peek, int firstValue) {
    this.text = text;
    this.peek = peek;
    this.firstValue = firstValue;
  }

  /** Whether the game, and the node of the value that starts at an offset, are laid out so. */
  boolean holdsAt(int value) {
    if (rootFits == null) {
      lookAtNode(firstValue);
      rootFits = endsLine && declaresEncoding;
      // Our roots start with GM.
      isGo = rootFits && text.text(firstValue, firstValue + 3).equals("[1]");
    }
    if (rootFits && value >= nodeEnd) {
      lookAtNode(value);
    }
    return rootFits && endsLine;
  }

  /**
   * Whether the game goes on as ours do after a value for which the layout {@link #holdsAt holds}:
   * a comment is the last of its node, and plain Go moves do not have a line each.
   */
  boolean goesOnAfter(String id, int valueEnd) {
    return !(id.equals("C") && isInNode(peek.moveTo(valueEnd).type)) && !isLoneMoveAt(nodeEnd);
  }

  private boolean isLoneMoveAt(int offset) {
    if (peek.moveTo(offset).type != NODE || peek.advance().type != MOVE) {
      return false;
    }
    int moveEnd = peek.end;
    return isGo
        && PLAIN_GO_MOVE.matcher(text.text(peek.start, moveEnd)).matches()
        && peek.advance().type == NODE
        && peek.start > moveEnd;
  }

  private void lookAtNode(int value) {
    nodeEnd = value;
    peek.moveTo(value);
    for (; peek.start == nodeEnd && isInNode(peek.type); peek.advance()) {
      if (peek.type == VALUE) {
        peek.takeWholeValue();
      }
      declaresEncoding |= peek.type == ID && text.text(peek.start, peek.end).equals("CA");
      nodeEnd = peek.end;
    }
    for (; peek.start == nodeEnd && peek.type == CLOSE; peek.advance()) {
      nodeEnd = peek.end;
    }
    endsLine = text.reaches(nodeEnd) && "\r\n".indexOf(text.charAt(nodeEnd)) >= 0;
  }

  private static boolean isInNode(int type) {
    return type == ID || type == VALUE || type == MOVE;
  }
}
