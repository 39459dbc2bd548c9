package io.github.kifukit.read.sgf;

import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Finds where the games of a collection start, among prose and unclosed parentheses. */
final class Boundaries {
  private static final Pattern GAME = Pattern.compile("\\(\\s*+(?:;|[A-Z]\\w*+\\s*+\\[)");
  private static final Pattern NODE = Pattern.compile(";\\s*+[A-Z]\\w*+\\s*+\\[");
  private static final Pattern ROOT =
      Pattern.compile("\\(\\s*+;\\s*+(?:[A-Z]++\\[[^\\]]*+\\]\\s*+){0,3}?(?:GM|FF)\\[");
  private static final int GLANCE = 200;

  /** How far to look for the parenthesis that closes a game. */
  private static final int SEARCH = 1 << 20;

  private final Source text;
  private final Parse<SgfParser> parse;
  private int searched;
  private boolean closed;

  Boundaries(Source text, Parse<SgfParser> parse) {
    this.text = text;
    this.parse = parse;
  }

  /** Skips to the next game or, if {@code orNode}, to a node outside any. */
  void skipProse(Problems problems, boolean orNode) {
    boolean warned = false;
    while (!parse.atEnd() && !isAtGame() && !(orNode && isAt(NODE))) {
      Token token = parse.next();
      if (!warned) {
        problems.warn(
            token,
            token.getType() == SgfLexer.CLOSE
                ? "skipped a spare )"
                : "skipped text outside the game");
        warned = true;
      }
      if (token.getType() == SgfLexer.VALUE || token.getType() == SgfLexer.CUT_VALUE) {
        // A bracket in prose opens no value, and must not hide the start of a game.
        int game = text.text(token, 0).indexOf("(;");
        parse.restartAt(game < 0 ? token.getStopIndex() + 1 : token.getStartIndex() + game);
      } else {
        parse.skip();
      }
    }
  }

  private boolean isAtGame() {
    int start = parse.next().getStartIndex();
    return parse.next().getType() == SgfLexer.OPEN
        && ((text.reaches(start + 1) && text.charAt(start + 1) == ';') || isAt(GAME));
  }

  boolean isAtNode() {
    return isAt(NODE);
  }

  private boolean isAt(Pattern pattern) {
    return pattern.matcher(text.window(parse.next().getStartIndex(), GLANCE)).lookingAt();
  }

  /**
   * Whether the next parenthesis opens a new game, although the one before is {@code depth} levels
   * from being closed: it starts with a root, and nothing closes the earlier game.
   */
  boolean isAtGameInsideGame(int depth) {
    int start = parse.next().getStartIndex();
    boolean startsWithMove = text.reaches(start + 3) && text.charAt(start + 3) == '[';
    if (startsWithMove || !isAt(ROOT)) {
      return false;
    }
    if (start >= searched) {
      closed = skipToClose(depth, start + SEARCH);
      searched = parse.next().getStartIndex();
      parse.restartAt(start);
    }
    return !closed;
  }

  /** Skips past {@code depth} closing parentheses; false if an offset or the end comes first. */
  boolean skipToClose(int depth, int limit) {
    for (; depth > 0 && !parse.atEnd() && parse.next().getStartIndex() < limit; parse.skip()) {
      int type = parse.next().getType();
      depth += type == SgfLexer.OPEN ? 1 : type == SgfLexer.CLOSE ? -1 : 0;
    }
    return depth == 0;
  }

  /** Follows the source, which may drop the text before a game. */
  void startGame() {
    int before = parse.next().getStartIndex();
    text.startGame(parse);
    searched = Math.max(0, searched - (before - parse.next().getStartIndex()));
  }
}
