package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits SGF where a game's parentheses are closed and another tree starts. It also finds the next
 * game after one that lacks a parenthesis, has a spare one, or was cut short inside a value.
 */
final class SgfSplitter extends Splitter {
  private static final int NOWHERE = -1;
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  /**
   * The games between one that lacks its ) and one that has a spare one are valid as variations. In
   * a collection, so many that each start anew are taken for games all the same.
   */
  private static final int RUN_OF_GAMES = 5;

  // What the last look ahead found that did not end the game. The games in its reach take their
  // answers from here, which keeps the time linear however many of them are damaged.
  private long[] leftOpen = {};
  private long gamesBefore;
  private long noVariationBefore;

  SgfSplitter() {
    super(null);
  }

  @Override
  protected ByteBuffer mend(ByteBuffer game, Charset charset) {
    return SgfBytes.overlapsAscii(charset) ? SecondBytes.mend(game, charset) : game;
  }

  @Override
  protected Cut cut(ByteWindow window, @Nullable Charset chosen) {
    SgfBytes bytes = new SgfBytes(window, chosen);
    int start = bytes.find(0, NO_LIMIT, '(', '(');
    while (bytes.at(start) != ByteWindow.NONE && !bytes.opensTree(start)) {
      start = bytes.find(start + 1, NO_LIMIT, '(', '(');
    }
    if (bytes.at(start) == ByteWindow.NONE) {
      return new Cut(start, null);
    }
    Game game = new Game(bytes, window.origin(), start);
    int end = game.findEnd();
    boolean isMarked = window.hasByteOrderMarkAt(end - 3) && bytes.at(end) == '(';
    return new Cut(isMarked ? end - 3 : end, game.root.declarationBefore(end));
  }

  /** The search for the end of one game. */
  private final class Game {
    private final SgfBytes bytes;
    private final long origin;
    private final int start;
    private final FirstNode root;
    private Parentheses at;

    /** Whether a parenthesis has closed the game too early. */
    private boolean wasClosed;

    Game(SgfBytes bytes, long origin, int start) {
      this.bytes = bytes;
      this.origin = origin;
      this.start = start;
      root = new FirstNode(bytes, bytes.firstProperty(start), ByteWindow.LOOK_AHEAD, true);
      at = new Parentheses(bytes, start);
    }

    int findEnd() {
      int depth = 1;
      int lastClose = NOWHERE;
      while (at.advance(NO_LIMIT)) {
        int index = at.index();
        if (at.isText()) {
          if (at.opens() && startsGameInValue(index)) {
            return index;
          }
          continue;
        }
        if (at.opens()) {
          FirstNode node = firstNodeAt(index);
          if (node == null || !node.looksLikeRootIn(root)) {
            depth++;
            continue;
          }
          if (wasClosed
              || (origin + index < gamesBefore && node.startsAnewIn(root))
              || !closesAhead(depth)) {
            return index;
          }
        } else if (--depth > 0) {
          lastClose = index;
          continue;
        }
        int end = afterClose(lastClose != NOWHERE && bytes.afterBlanks(lastClose + 1) == index);
        if (end != NOWHERE) {
          return end;
        }
        depth = 1;
        wasClosed = true;
      }
      return at.index();
    }

    /**
     * A game that was cut inside a value takes the start of the next one for text, up to the end of
     * its first property. That shows where it is no valid SGF: the value is one that holds no text,
     * or the properties after it repeat those of the root.
     */
    private boolean startsGameInValue(int index) {
      int bracket = bytes.opensTree(index) ? bytes.bracketAfterId(bytes.firstProperty(index)) : -1;
      int limit = bracket + SgfBytes.GLANCE;
      int close = bracket < 0 ? NOWHERE : bytes.find(bracket, limit, ']', '(');
      if (close == limit || bytes.at(close) != ']' || !bytes.closesValue(close)) {
        return false;
      }
      return at.isInShortValue()
          || new FirstNode(bytes, bytes.afterBlanks(close + 1), 2 * SgfBytes.GLANCE, false)
              .repeats(root, index);
    }

    /** Returns the first node of the tree that opens at an index, unless it starts with a move. */
    private @Nullable FirstNode firstNodeAt(int index) {
      int first = bytes.firstProperty(index);
      return bytes.startsMove(first)
          ? null
          : new FirstNode(bytes, first, 16 * SgfBytes.GLANCE, false);
    }

    /**
     * From what looks like a root, goes to the parenthesis that closes the game around it. Returns
     * false if there is none, or if the trees on the way are games of their own.
     */
    private boolean closesAhead(int depth) {
      if (Arrays.binarySearch(leftOpen, origin + start) >= 0) {
        return false;
      }
      int horizon = at.index() + ByteWindow.LOOK_AHEAD;
      long[] open = new long[1];
      int inner = 0;
      int newStarts = 0;
      boolean hasProse = false;
      do {
        if (at.isText()) {
          continue;
        }
        if (at.opens()) {
          FirstNode node = inner == 0 ? firstNodeAt(at.index()) : null;
          newStarts += node != null && node.startsAnewIn(root) ? 1 : 0;
          open = inner < open.length ? open : Arrays.copyOf(open, 2 * inner);
          open[inner++] = origin + at.index();
        } else if (inner > 0) {
          hasProse |= --inner == 0 && signAfter() != '(' && signAfter() != ')';
        } else if (--depth == 0) {
          boolean isWholeInput = origin == 0 && signAfter() == ByteWindow.NONE;
          boolean areGames = hasProse ? newStarts > 0 : newStarts >= RUN_OF_GAMES && !isWholeInput;
          gamesBefore = areGames ? origin + at.index() : gamesBefore;
          return !areGames;
        }
      } while (at.advance(horizon));
      leftOpen = Arrays.copyOf(open, inner);
      return false;
    }

    /** Returns the first byte after the current parenthesis that is no blank. */
    private int signAfter() {
      return bytes.at(bytes.afterBlanks(at.index() + 1));
    }

    /**
     * Goes through the text after the game's last parenthesis, and returns where the next game
     * starts. That is {@link #NOWHERE} if the parenthesis was a spare one, and the game goes on.
     */
    private int afterClose(boolean isAfterVariation) {
      int next = bytes.find(at.index() + 1, NO_LIMIT, '(', ';');
      while (bytes.at(next) != ByteWindow.NONE && !bytes.opensTree(next)) {
        if (bytes.at(next) == ';' && bytes.startsProperty(bytes.firstProperty(next))) {
          at = new Parentheses(bytes, next);
          return NOWHERE;
        }
        next = bytes.find(next + 1, NO_LIMIT, '(', ';');
      }
      if (isAfterVariation && origin + next >= noVariationBefore && areVariations(next)) {
        at = new Parentheses(bytes, next - 1);
        return NOWHERE;
      }
      return next;
    }

    /** Whether trees that start with a move follow, and then one parenthesis more. */
    private boolean areVariations(int from) {
      Parentheses ahead = new Parentheses(bytes, from - 1);
      int depth = 0;
      while (depth >= 0 && ahead.advance(from + ByteWindow.LOOK_AHEAD)) {
        if (ahead.isText()) {
          continue;
        }
        if (depth == 0 && ahead.opens() && !bytes.startsMove(bytes.firstProperty(ahead.index()))) {
          break;
        }
        depth += ahead.opens() ? 1 : -1;
      }
      noVariationBefore = origin + ahead.index();
      return depth < 0;
    }
  }
}
