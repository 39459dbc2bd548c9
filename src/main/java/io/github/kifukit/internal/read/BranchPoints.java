package io.github.kifukit.internal.read;

import io.github.kifukit.record.Node;
import io.github.kifukit.record.TreeBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The lines of play that have been read, as far as a variation can still hang on them. A variation
 * of a shogi file names only the number of the move that it replaces.
 */
final class BranchPoints {
  /** Where a variation leaves the line around it. */
  private record Branch(int ply, int depth, @Nullable Branch outer) {}

  /** A line's length counts its ending, which a variation can replace too. */
  private record LineOfPlay(Node last, int length, @Nullable Branch branch) {}

  /** The latest first. Each is longer than all later ones, or it could never be chosen. */
  private final Deque<LineOfPlay> lines = new ArrayDeque<>(0);

  private @Nullable Branch branch;

  /**
   * Takes a builder from the end of the line that was read last to the end of the latest line that
   * has a move at {@code ply}, if there is one. Some programs write variations earliest first.
   */
  void returnToLineWith(int ply, TreeBuilder game) {
    Node last = game.node();
    int length = game.ply() + (last.ending().isPresent() ? 1 : 0);
    while (!lines.isEmpty() && lines.getFirst().length <= length) {
      lines.removeFirst();
    }
    lines.addFirst(new LineOfPlay(last, length, branch));
    if (length >= ply || lines.getLast().length < ply) {
      return;
    }
    while (lines.getFirst().length < ply) {
      lines.removeFirst();
    }
    branch = lines.getFirst().branch;
    game.goTo(lines.getFirst().last);
  }

  /** Notes that a variation starts at {@code ply}, and returns how deeply it is nested. */
  int branchAt(int ply) {
    Branch outer = branch;
    while (outer != null && outer.ply >= ply) {
      outer = outer.outer;
    }
    branch = new Branch(ply, outer == null ? 1 : outer.depth + 1, outer);
    return branch.depth;
  }
}
