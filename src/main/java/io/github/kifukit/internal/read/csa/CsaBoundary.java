package io.github.kifukit.internal.read.csa;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;
import io.github.kifukit.syntax.CsaLexer;
import org.antlr.v4.runtime.Token;

/**
 * Finds where the next game of CSA starts: after the line {@code /}, or in files that were joined
 * without it, at a second version line or start position with the headers before that.
 */
final class CsaBoundary extends Boundary {
  private static final String BLACK = "N+";
  private static final String WHITE = "N-";

  /** The bytes of moves and times. No line that could start a game has only these. */
  private static final boolean[] IN_PLAY = ByteWindow.kindOf("\n\r,.+-0123456789TFUKYEGIAHOMR");

  private static final boolean[] LINE_BREAKS = ByteWindow.kindOf("\n\r");

  private boolean isEmpty = true;
  private boolean hasVersion;

  /** The token that started the board, which is that of PI, of P1 or of P+. */
  private int board = Token.INVALID_TYPE;

  /** Whether the start position is settled, so that another one is another game's. */
  private boolean isSetUp;

  private boolean hasEnded;

  /** Whether the game is known to be over: by a slash, or by a line that starts a file. */
  private boolean isClosed;

  @Override
  protected int skipRoutine(ByteWindow bytes, int start) {
    if (isEmpty || isClosed) {
      return start;
    }
    int at = bytes.skip(start, isSetUp ? IN_PLAY : LINE_BREAKS);
    while (isRoutineLine(bytes, at)) {
      start = bytes.endOfLine(at);
      at = bytes.skip(start, isSetUp ? IN_PLAY : LINE_BREAKS);
    }
    // Some other statement has been entered.
    while (at > start
        && "\n\r,".indexOf(bytes.at(at - 1)) < 0
        && bytes.at(at - 1) != ByteWindow.NONE) {
      at--;
    }
    return at;
  }

  /** A comment changes nothing, and before the board nor does one more header that is no name. */
  private boolean isRoutineLine(ByteWindow bytes, int start) {
    return bytes.at(start) == '$'
        ? !hasBoard() && !ownSubjects.isEmpty()
        : bytes.at(start) == '\'' && bytes.at(start + 1) == '*';
  }

  /** Statements without free text may share a line, with commas between them. */
  @Override
  protected int separatorAfter(int firstByte) {
    return switch (firstByte) {
      case '+', '-', 'T', '%', 'P', 'V', '/' -> ',';
      default -> '\n';
    };
  }

  @Override
  protected boolean startsNextGame(Glimpse line) {
    boolean declares = line.hasSkipped(CsaLexer.DECLARATION);
    if ((declares || line.hasByteOrderMark()) && !isClosed && hasStarted()) {
      release();
      isClosed = true;
    }
    if (declares) {
      declare(nameAfter("encoding=", line), line);
    }
    int type = line.type();
    if (type == CsaLexer.NEXT_GAME) {
      release();
      isClosed = !isEmpty;
      return false;
    }
    if (isClosed) {
      hold(line);
    }
    // Comments after the last slash are no game of their own.
    if (type == Token.EOF || type == CsaLexer.FILE_COMMENT) {
      return false;
    }
    isEmpty = false;
    return isClosed || takeStatement(line);
  }

  private boolean takeStatement(Glimpse line) {
    switch (line.type()) {
      case CsaLexer.VERSION -> {
        if (!namesAPlayerAgain()) {
          release();
        }
        if (hasBoard() || (hasVersion && !ownSubjects.isEmpty())) {
          return true;
        }
        hasVersion = true;
      }
      case CsaLexer.NAME, CsaLexer.KEY -> takeHeader(line);
      case CsaLexer.EVEN_START, CsaLexer.ROW, CsaLexer.PLACE -> {
        return takePosition(line);
      }
      case CsaLexer.MOVE, CsaLexer.DAMAGED_MOVE, CsaLexer.TO_MOVE, CsaLexer.ENDING -> {
        if (hasEnded && namesAPlayerAgain()) {
          return true;
        }
        release();
        isSetUp |= hasBoard() || line.type() != CsaLexer.TO_MOVE;
        hasEnded |= line.type() == CsaLexer.ENDING;
      }
      case CsaLexer.SUMMARY, CsaLexer.VERDICT -> release();
      default -> {}
    }
    return false;
  }

  /** The time at which a game ended is the one header that servers write after its moves. */
  private void takeHeader(Glimpse line) {
    String key = line.tokenText();
    if (hasBoard() && !key.equals("$END_TIME:")) {
      hold(line);
    }
    note(key);
  }

  private boolean takePosition(Glimpse line) {
    int type = line.type();
    boolean startsBoard = type == CsaLexer.EVEN_START || line.tokenText().equals("P1");
    boolean isNext =
        hasBoard() && (namesAPlayerAgain() || (startsBoard ? isSetUp || type == board : hasEnded));
    if (!isNext) {
      release();
      board = startsBoard || !hasBoard() ? type : board;
    }
    return isNext;
  }

  private boolean namesAPlayerAgain() {
    return repeats(BLACK) || repeats(WHITE);
  }

  private boolean hasBoard() {
    return isSetUp || board != Token.INVALID_TYPE;
  }

  private boolean hasStarted() {
    return hasBoard() || hasVersion || !ownSubjects.isEmpty();
  }
}
