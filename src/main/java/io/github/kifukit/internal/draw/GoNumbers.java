package io.github.kifukit.internal.draw;

import io.github.kifukit.record.Node;
import java.util.Optional;

/**
 * Counts the moves of Go as a book does: {@code MN} sets a number, and later moves go on from it.
 */
public final class GoNumbers {
  private GoNumbers() {}

  /**
   * Returns the number of the last move up to a node, from that up to its parent. In a node without
   * a move, {@code MN} is about the next one.
   */
  public static int after(int before, Node node) {
    int next = node.isAnnotated() ? node.remarks().moveNumber().orElse(before + 1) : before + 1;
    return node.move().isPresent() ? next : next - 1;
  }

  /** Returns the number of the last move up to a node; 0 above the root. */
  public static int upTo(Optional<Node> last) {
    int movesBelow = 0;
    for (Node node = last.orElse(null); node != null; node = node.parent().orElse(null)) {
      if (node.isAnnotated() && node.remarks().moveNumber().isPresent()) {
        return after(0, node) + movesBelow;
      }
      movesBelow += node.move().isPresent() ? 1 : 0;
    }
    return movesBelow;
  }
}
