package io.github.kifukit.write.kakinoki;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a shogi tree in pre-order, which is the order in which KIF and KI2 must list their
 * variations, and knows at each node what was before it.
 */
final class ShogiWalk {
  private final Color firstMover;

  /** The position before the node, for a format that needs it. */
  private final @Nullable Board board;

  // By move number on the current line: the node, and the mover's seconds so far.
  private Node[] line = new Node[128];
  private long[] totals = new long[line.length];
  private int number;

  ShogiWalk(GameRecord record, Position start, boolean withBoard) {
    firstMover = start.sideToMove();
    line[0] = record.root();
    board = withBoard ? new Board(start) : null;
  }

  /** Goes to the next node after the root; false after the last. */
  boolean next() {
    Node node = node();
    if (node.childCount() > 0) {
      if (board != null && node.moveOrNull() instanceof ShogiMove move) {
        board.play(move);
      }
      number++;
      return arrive(node.child(0));
    }
    for (; number > 0; number--) {
      if (hasLaterSibling()) {
        return arrive(line[number - 1].child(node().index() + 1));
      }
      if (board != null && number > 1) {
        board.undo();
      }
    }
    return false;
  }

  private boolean arrive(Node node) {
    if (number == line.length) {
      line = Arrays.copyOf(line, 2 * number);
      totals = Arrays.copyOf(totals, 2 * number);
    }
    line[number] = node;
    totals[number] = (number < 2 ? 0 : totals[number - 2]) + Math.max(0, node.millis()) / 1000;
    return true;
  }

  Node node() {
    return line[number];
  }

  boolean hasLaterSibling() {
    return node().index() + 1 < line[number - 1].childCount();
  }

  /** Returns the node's number on its line, from 1. */
  int number() {
    return number;
  }

  Color mover() {
    return number % 2 == 1 ? firstMover : firstMover.opponent();
  }

  PositionView before() {
    return requireNonNull(board);
  }

  /** Returns where the move before this node ended. */
  @Nullable Square previous() {
    return line[number - 1].moveOrNull() instanceof ShogiMove move ? move.to() : null;
  }

  long totalSeconds() {
    return totals[number];
  }
}
