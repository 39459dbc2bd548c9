package io.github.kifukit.write;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Situation;
import io.github.kifukit.shogi.Square;
import java.time.Duration;
import java.util.Arrays;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a shogi tree in pre-order, which is the order in which KIF and KI2 must list their
 * variations, and knows at each node what was before it.
 */
final class ShogiWalk {
  private final Position start;
  private Node node;
  private int number;

  /** By move number, the mover's seconds so far on the current line. */
  private long[] totals = new long[128];

  /** The position before the node, for a format that needs it. */
  private final @Nullable Board board;

  ShogiWalk(GameRecord record, Position start, boolean withBoard) {
    this.start = start;
    node = record.root();
    board = withBoard ? new Board(start) : null;
  }

  /** Goes to the next node after the root; false after the last. */
  boolean next() {
    Node child = node.next().orElse(null);
    if (child != null) {
      if (board != null && number > 0) {
        board.play(node.shogiMove().orElseThrow());
      }
      number++;
      return arrive(child);
    }
    for (; number > 0; number--) {
      Node sibling = node.nextSibling().orElse(null);
      if (sibling != null) {
        return arrive(sibling);
      }
      node = node.parent().orElseThrow();
      if (board != null && number > 1) {
        board.undo();
      }
    }
    return false;
  }

  private boolean arrive(Node next) {
    node = next;
    if (number == totals.length) {
      totals = Arrays.copyOf(totals, 2 * number);
    }
    totals[number] = (number < 2 ? 0 : totals[number - 2]) + millis().orElse(0) / 1000;
    return true;
  }

  Node node() {
    return node;
  }

  /** Returns the node's number on its line, from 1. */
  int number() {
    return number;
  }

  Color mover() {
    return number % 2 == 1 ? start.sideToMove() : start.sideToMove().opponent();
  }

  Situation before() {
    return requireNonNull(board);
  }

  /** Returns where the move before this node ended. */
  @Nullable Square previous() {
    ShogiMove move = node.parent().orElseThrow().shogiMove().orElse(null);
    return move == null ? null : move.to();
  }

  OptionalLong millis() {
    Duration time = node.time().orElse(null);
    return time == null ? OptionalLong.empty() : OptionalLong.of(time.toMillis());
  }

  long totalSeconds() {
    return totals[number];
  }
}
