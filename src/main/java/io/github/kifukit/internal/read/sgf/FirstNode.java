package io.github.kifukit.internal.read.sgf;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The properties of a tree's first node that show whether it is the root of a game. */
final class FirstNode {
  /** The ids that belong in a root, and then those of the players. */
  static final List<String> IDS = List.of("GM", "FF", "SZ", "CA", "AP", "PB", "PW");

  private static final int GAME_OR_FORMAT = 0b11;
  private static final int ROOT_ONLY = 0b11111;
  private static final int PLAYERS = 0b1100000;
  private static final int CA = IDS.indexOf("CA");

  private final SgfBytes bytes;

  /** Where each of the ids first stands. */
  private final int[] places = new int[IDS.size()];

  /** A bit for each of the ids that the node has. */
  private int ids;

  private int end;
  private @Nullable String declaration;

  /** Looks at the properties from an index on, for at most {@code reach} bytes. */
  FirstNode(SgfBytes bytes, int from, int reach, boolean isRoot) {
    this.bytes = bytes;
    end = from;
    for (int bracket = nextValue(); bracket >= 0 && end - from < reach; bracket = nextValue()) {
      int close = bytes.endOfValue(bracket, from + reach);
      int id = bracket > end + 1 && !SgfBytes.isCapital(bytes.at(end + 2)) ? indexOfId() : -1;
      if (id >= 0 && (ids & 1 << id) == 0) {
        ids |= 1 << id;
        places[id] = end;
        declaration = id == CA && isRoot ? bytes.declare(bracket + 1, close) : declaration;
      }
      // If this node was cut short, the properties after such a value are the next game's.
      if (!isRoot && bytes.opensTree(bytes.find(bracket, close, '(', '('))) {
        break;
      }
      end = bytes.afterBlanks(close + 1);
    }
  }

  private int nextValue() {
    return bytes.at(end) == '[' ? end : bytes.bracketAfterId(end);
  }

  private int indexOfId() {
    int first = bytes.at(end);
    int second = bytes.at(end + 1);
    for (int i = 0; i < places.length; i++) {
      if (IDS.get(i).charAt(0) == first && IDS.get(i).charAt(1) == second) {
        return i;
      }
    }
    return -1;
  }

  @Nullable String declarationBefore(int index) {
    return places[CA] < index ? declaration : null;
  }

  /** Whether this, inside the game of {@code root}, looks like the root of another. */
  boolean looksLikeRootIn(FirstNode root) {
    // Players alone make no root: games that share an opening name them where they part.
    return (ids & ROOT_ONLY) != 0 || ((ids & PLAYERS) != 0 && (root.ids & PLAYERS) != 0);
  }

  /**
   * Whether this says anew what kind of game it is, after the game of {@code root} has begun. A
   * book that gathers whole games under one root has no moves there.
   */
  boolean startsAnewIn(FirstNode root) {
    return (ids & GAME_OR_FORMAT) != 0
        && Integer.bitCount(ids & root.ids) > 1
        && bytes.at(root.end) == ';'
        && bytes.startsMove(bytes.firstProperty(root.end));
  }

  /** Whether this has one of the ids that {@code root} has before an index. */
  boolean repeats(FirstNode root, int index) {
    for (int i = 0; i < places.length; i++) {
      if ((ids & root.ids & 1 << i) != 0 && root.places[i] < index) {
        return true;
      }
    }
    return false;
  }
}
