package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;
import io.github.kifukit.property.Values;
import io.github.kifukit.syntax.NgfLexer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/**
 * Finds the next game of NGF by its first two lines, a title and the size of the board. In the
 * older form, both start with GI. A head has such pairs of its own, so within one that is cut short
 * the next game must show more of its shape.
 */
final class NgfBoundary extends Boundary {
  /**
   * A title, a size, two players and a place; or all of the older form's head. A line is t for text
   * or n for a number, and a capital if it starts with GI.
   */
  private static final Pattern HEAD = Pattern.compile("([^n]n(?!.TT)[tT]{3}|[TN]{6}N{5})$");

  /** A letter for each line before the moves, and where each line starts. */
  private final StringBuilder shape = new StringBuilder();

  private final int[] offsets = new int[2 * NgfHead.MOST_LINES];
  private boolean isInHead = true;

  private boolean isInComment;
  private boolean holdsOldForm;

  @Override
  protected boolean startsNextGame(Glimpse line) {
    if (isInComment || line.type() == NgfLexer.COMMENT_START) {
      isInComment = !line.widen().text().contains("[EndTxt]");
    } else if (line.type() == NgfLexer.WORD) {
      return isInHead ? takeHeader(line) : takeWords(line);
    } else if (line.type() == Token.EOF) {
      return false;
    }
    isInHead = false;
    release();
    return false;
  }

  private boolean takeHeader(Glimpse line) {
    String text = line.text();
    boolean isOldForm = text.startsWith(NgfHead.OLD_SIGN);
    String value = text.substring(isOldForm ? NgfHead.OLD_SIGN.length() : 0).strip();
    char kind = Values.real(value).isPresent() ? 'n' : 't';
    offsets[shape.length()] = line.offset();
    shape.append(isOldForm ? Character.toUpperCase(kind) : kind);
    isInHead = shape.length() < offsets.length;
    Matcher next = HEAD.matcher(shape);
    if (next.find(1)) {
      holdFrom(offsets[next.start()]);
      return true;
    }
    return shape.length() > NgfHead.MOST_LINES && !isOldForm && takeWords(line);
  }

  private boolean takeWords(Glimpse line) {
    boolean isOldForm = line.text().startsWith(NgfHead.OLD_SIGN);
    if (isHolding()
        && (isOldForm ? holdsOldForm : Values.number(line.text().strip()).isPresent())) {
      return true;
    }
    release();
    hold(line);
    holdsOldForm = isOldForm;
    return false;
  }
}
