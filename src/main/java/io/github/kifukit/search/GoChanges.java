package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.property.internal.Stones;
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
 */
final class GoChanges {
  private static final int ENDS_NODE = 1 << 20;
  private static final int ENDS_MOVE = 1 << 21;

  final int[] entries;

  private GoChanges(int[] entries) {
    this.entries = entries;
  }

  static GoChanges of(GameRecord game) {
    Recorder recorder = new Recorder();
    if (game.root().move().isPresent()
        && game.root().properties().stream().noneMatch(Stones::isSetup)) {
      // The empty board before a move in the root is a position too.
      recorder.endNode(false);
    }
    Walk walk = game.walk();
    Node node;
    do {
      node = walk.next();
      walk.goPosition().forEachChange(recorder);
      recorder.endNode(node.move().isPresent());
    } while (node.childCount() > 0);
    return new GoChanges(Arrays.copyOf(recorder.entries, recorder.count));
  }

  /** Returns 0 for an empty point, 1 for black and 2 for white. */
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

  private static final class Recorder implements GoPositionView.Changes {
    private int[] entries = new int[384];
    private int count;

    @Override
    public void accept(int column, int row, int length, @Nullable Color stone) {
      if (count == entries.length) {
        entries = Arrays.copyOf(entries, 2 * count);
      }
      entries[count++] =
          (stone == null ? 0 : stone.ordinal() + 1) | column << 2 | row << 8 | length << 14;
    }

    void endNode(boolean isMove) {
      if (count == 0 || endsNode(entries[count - 1])) {
        accept(0, 0, 0, null);
      }
      entries[count - 1] |= isMove ? ENDS_NODE | ENDS_MOVE : ENDS_NODE;
    }
  }
}
