package io.github.kifukit.problem;

import io.github.kifukit.game.Move;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** One line of a problem, from its position to an end of the tree. It has at least one move. */
public final class Attempt {
  private final Node start;
  private final Move firstMove;
  private final Node end;
  private final Verdict verdict;

  Attempt(Node start, Move firstMove, Node end, Verdict verdict) {
    this.start = start;
    this.firstMove = firstMove;
    this.end = end;
    this.verdict = verdict;
  }

  /** Returns whether the line solves the problem. */
  public Verdict verdict() {
    return verdict;
  }

  /** Returns the move with which the line begins. */
  public Move firstMove() {
    return firstMove;
  }

  /** Returns the line's nodes in the record, without the problem's start. */
  public List<Node> nodes() {
    Deque<Node> nodes = new ArrayDeque<>();
    for (Node node = end; node != start; node = node.parent().orElseThrow()) {
      nodes.push(node);
    }
    return List.copyOf(nodes);
  }

  /** Returns the moves of both sides. */
  public List<Move> moves() {
    return nodes().stream().flatMap(node -> node.move().stream()).toList();
  }

  @Override
  public String toString() {
    return moves() + " " + verdict;
  }
}
