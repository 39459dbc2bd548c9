package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;
import io.github.kifukit.property.Values;
import io.github.kifukit.syntax.NgfLexer;
import org.antlr.v4.runtime.Token;

/**
 * Finds the next game of NGF by its first two lines, a title and the size of the board. In the
 * older form, both start with GI.
 */
final class NgfBoundary extends Boundary {
  /** How many more headers the game may have. */
  private int headersLeft = NgfHead.MOST_LINES;

  private boolean isInComment;
  private boolean holdsOldForm;

  @Override
  protected boolean startsNextGame(Glimpse line) {
    if (isInComment || line.type() == NgfLexer.COMMENT_START) {
      isInComment = !line.widen().text().contains("[EndTxt]");
    } else if (line.type() == NgfLexer.WORD) {
      return headersLeft-- <= 0 && takeWords(line);
    } else if (line.type() == Token.EOF) {
      return false;
    }
    headersLeft = 0;
    release();
    return false;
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
