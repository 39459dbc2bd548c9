package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.ID;
import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.NODE;
import static io.github.kifukit.syntax.SgfLexer.OPEN;
import static io.github.kifukit.syntax.SgfLexer.VALUE;
import static org.antlr.v4.runtime.Token.EOF;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.read.Problems;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where games start and end, among prose and parentheses that do not match. */
final class GameBounds {
  private static final Set<String> ROOT_IDS = Set.of("GM", "FF", "SZ", "CA", "AP");
  private static final Set<String> PLAYERS = Set.of("PB", "PW");

  private final Characters text;
  private final TokenCursor at;
  private final TokenCursor peek;
  private final Parentheses ahead;

  /** Whether the root of the current game names a player; null until it is needed. */
  private @Nullable Boolean hasPlayers;

  private int gameStart;

  GameBounds(Characters text, Scanner scanner) {
    this.text = text;
    at = new TokenCursor(text, scanner).moveTo(0);
    peek = new TokenCursor(text, scanner);
    ahead = new Parentheses(peek);
  }

  /** Returns how far the text has been read. */
  int offset() {
    return at.start;
  }

  boolean isAtEnd() {
    return at.type == EOF;
  }

  /** Goes to the parenthesis that opens the next game; false if there is none. */
  boolean findGame(Problems problems) {
    skipProse(problems, false);
    return !isAtEnd();
  }

  /** Steps into that game, and returns the cursor with which it is to be read. */
  TokenCursor enterGame() {
    gameStart = at.start;
    hasPlayers = null;
    return at.advance();
  }

  /**
   * Steps over the parenthesis that closes the game, and the prose after it. Returns false if the
   * game goes on after all: with a node, or with one more variation and then its real end.
   */
  boolean leaveGame(boolean afterVariation, Problems problems) {
    int parenthesis = at.start;
    at.advance();
    skipProse(problems, true);
    boolean goesOn =
        at.type == NODE
            || (afterVariation
                && at.type == OPEN
                && peek.moveTo(at.end).type == NODE
                && peek.advance().type == MOVE
                && ahead.closedAfter(at.start) > 0);
    if (goesOn) {
      problems.warn(parenthesis, "skipped a spare ), after which the game goes on");
    }
    return !goesOn;
  }

  /** Skips to the next game or, if {@code orNode}, to a node outside any. */
  private void skipProse(Problems problems, boolean orNode) {
    boolean warned = false;
    for (; at.type != EOF && !isAtGame() && !(orNode && isAtNode()); at.advance()) {
      if (!warned && at.type == CLOSE) {
        problems.warn(at.start, "skipped a spare )");
      } else if (!warned) {
        problems.skip(at.start, "skipped text outside the game");
        warned = true;
      }
    }
  }

  private boolean isAtGame() {
    return at.type == OPEN && peek.moveTo(at.start).opensTree();
  }

  private boolean isAtNode() {
    return at.type == NODE && peek.moveTo(at.start).startsNode();
  }

  /**
   * Whether a parenthesis opens a new game, although {@code open} earlier ones are not closed: a
   * root follows, and nothing closes the earlier game.
   */
  boolean isAtGameInsideGame(int open) {
    // Players alone make no root: games that share an opening name them where they part.
    boolean isRoot =
        firstNodeHas(at.start, ROOT_IDS) || (firstNodeHas(at.start, PLAYERS) && hasPlayers());
    return isRoot && ahead.closedAfter(at.start) < open;
  }

  private boolean hasPlayers() {
    if (hasPlayers == null) {
      hasPlayers = firstNodeHas(gameStart, PLAYERS);
    }
    return hasPlayers;
  }

  /** Looks at the properties after a parenthesis, up to the first move. */
  private boolean firstNodeHas(int parenthesis, Set<String> ids) {
    if (peek.moveTo(parenthesis + 1).type == NODE) {
      peek.advance();
    }
    while (peek.type == ID && !ids.contains(text.text(peek.start, peek.end))) {
      peek.advance();
      while (peek.type == VALUE && isPlain(peek.start)) {
        peek.takeWholeValue();
        peek.advance();
      }
    }
    return peek.type == ID;
  }

  /** A value with a [ in it may be damaged and reach far, past many more parentheses to ask of. */
  private boolean isPlain(int bracket) {
    int i = bracket + 1;
    while (text.reaches(i) && text.charAt(i) != ']' && text.charAt(i) != '[') {
      i += text.charAt(i) == '\\' ? 2 : 1;
    }
    return text.reaches(i) && text.charAt(i) == ']';
  }

  /** Skips past the end of a game in which {@code open} parentheses are not closed. */
  void skipGame(int open, Problems problems) {
    for (; open > 0 && at.type != EOF; at.advance()) {
      open += at.type == OPEN ? 1 : at.type == CLOSE ? -1 : 0;
      if (at.type == VALUE) {
        at.takeWholeValue();
      }
    }
    skipProse(problems, false);
  }

  /** Follows the text, which has moved in its array so that the next game starts at an offset. */
  void moveTo(int offset) {
    ahead.shift(offset - at.start);
    at.moveTo(offset);
  }
}
