package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the main line of a Go game does to the board, captures included, in about four bytes a move.
 * A search follows these changes, and needs neither the tree nor the rules.
 *
 * <p>An entry is a run of points in one row, with what they hold now. The last entry of a node is
 * marked, since only then is the board a position of the game.
 *
 * <p>The game is replayed only as far as entries are asked for, so a search that finds its pattern
 * early is done early. Only after {@link #complete} may several threads use it.
 */
final class GoChanges implements GoPositionView.Changes {
  private static final int ENDS_NODE = 1 << 20;
  private static final int ENDS_MOVE = 1 << 21;

  private int[] entries = new int[256];
  private int count;

  /** Null once the main line has ended. */
  private @Nullable Walk walk;

  GoChanges(GameRecord game) {
    walk = game.walk();
    if (startsBeforeRoot(game)) {
      entries[count++] = ENDS_NODE;
    }
  }

  /** The empty board before a move in the root is a position too. */
  static boolean startsBeforeRoot(GameRecord game) {
    return game.root().move().isPresent() && !Stones.hasSetup(game.root().properties());
  }

  /** Whether there is an entry at an index, which is at most one past those asked for so far. */
  boolean has(int index) {
    if (index == count && walk != null) {
      replayNode(walk);
    }
    return index < count;
  }

  int entry(int index) {
    return entries[index];
  }

  /** Replays all that is left. */
  void complete() {
    while (walk != null) {
      replayNode(walk);
    }
    entries = Arrays.copyOf(entries, count);
  }

  private void replayNode(Walk line) {
    int before = count;
    Node node = line.next();
    line.goPosition().forEachChange(this);
    if (count == before) {
      accept(0, 0, 0, null);
    }
    entries[count - 1] |= node.move().isPresent() ? ENDS_NODE | ENDS_MOVE : ENDS_NODE;
    if (node.childCount() == 0) {
      walk = null;
    }
  }

  @Override
  public void accept(int column, int row, int length, @Nullable Color stone) {
    if (count == entries.length) {
      entries = Arrays.copyOf(entries, 2 * count);
    }
    entries[count++] = number(stone) | column << 2 | row << 8 | length << 14;
  }

  /** Returns 0 for an empty point, 1 for black and 2 for white. */
  static int number(@Nullable Color stone) {
    return stone == null ? 0 : stone.ordinal() + 1;
  }

  /** Returns the {@link #number} of what the points hold. */
  static int stone(int entry) {
    return entry & 3;
  }

  static int column(int entry) {
    return entry >> 2 & 63;
  }

  static int row(int entry) {
    return entry >> 8 & 63;
  }

  static int length(int entry) {
    return entry >> 14 & 63;
  }

  static boolean endsNode(int entry) {
    return (entry & ENDS_NODE) != 0;
  }

  static boolean endsMove(int entry) {
    return (entry & ENDS_MOVE) != 0;
  }
}
