package io.github.kifukit.internal.write;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import org.jspecify.annotations.Nullable;

/** What the writers ask about a node of a shogi game, answered without a board. */
public final class ShogiNodes {

  private ShogiNodes() {}

  /** Returns the side whose turn it is when the game ends at this node. */
  public static Color sideToMoveAt(Node ending, Position start) {
    ShogiMove last = moveBefore(ending);
    return last == null ? start.sideToMove() : last.color().opponent();
  }

  /** Returns where the move before this node ended. A move to that square is written with 同. */
  public static @Nullable Square previousDestination(Node node) {
    ShogiMove previous = moveBefore(node);
    return previous == null ? null : previous.to();
  }

  private static @Nullable ShogiMove moveBefore(Node node) {
    return node.parent().orElseThrow().shogiMove().orElse(null);
  }
}
