package io.github.kifukit.problem;

import static io.github.kifukit.problem.Verdict.RIGHT;
import static io.github.kifukit.problem.Verdict.UNSETTLED;
import static io.github.kifukit.problem.Verdict.WRONG;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the marks on single nodes into a verdict on each line of one problem. */
final class Judging {
  /** A node of the problem, with what is known of it. */
  private static final class Fork {
    final Node node;
    final List<Fork> children = new ArrayList<>(1);
    @Nullable Move firstMove;
    boolean solverChooses = true;
    Verdict mark = UNSETTLED;
    Verdict verdict = UNSETTLED;

    /** Whether the opponent can force a line that is marked as wrong from here. */
    boolean isRefuted;

    /** Whether the opponent could have forced such a line before this node was reached. */
    boolean followsRefuted;

    Fork(Node node) {
      this.node = node;
    }
  }

  private static final List<Verdict> SOLVER_LIKES = List.of(RIGHT, UNSETTLED, WRONG);

  /** Where the opponent cannot refute, a line that the author settled teaches the most. */
  private static final List<Verdict> OPPONENT_LIKES = List.of(WRONG, RIGHT, UNSETTLED);

  /** The start, and then all nodes in the order of the file. */
  private final List<Fork> forks = new ArrayList<>();

  private final Color solver;

  Judging(Node start, List<Node> tries, Color solver, Predicate<Node> isMate) {
    this.solver = solver;
    Deque<Fork> waiting = new ArrayDeque<>(List.of(new Fork(start)));
    while (!waiting.isEmpty()) {
      Fork fork = waiting.pop();
      forks.add(fork);
      for (Node node : fork.node == start ? tries : fork.node.children()) {
        Fork child = new Fork(node);
        child.firstMove = fork.firstMove != null ? fork.firstMove : node.move().orElse(null);
        child.solverChooses =
            node.move().map(move -> move.color() != solver).orElse(fork.solverChooses);
        child.mark = Marks.on(node, solver);
        boolean couldMate = node.childCount() == 0 && !child.solverChooses;
        if (child.mark == UNSETTLED && couldMate && isMate.test(node)) {
          child.mark = RIGHT;
        }
        fork.children.add(child);
      }
      for (int i = fork.children.size() - 1; i >= 0; i--) {
        waiting.push(fork.children.get(i));
      }
    }
    findRefutations();
    // An author who marks no line as right leaves the answer to be what is not wrong.
    forks.get(0).verdict = forks.stream().anyMatch(fork -> fork.mark == RIGHT) ? UNSETTLED : RIGHT;
    forks.forEach(Judging::handDown);
  }

  List<Attempt> attempts() {
    Node start = forks.get(0).node;
    List<Attempt> attempts = new ArrayList<>();
    for (Fork fork : forks) {
      Move first = fork.firstMove;
      if (fork.children.isEmpty() && first != null) {
        // A line that the opponent begins only shows a threat.
        Verdict verdict = first.color() == solver ? fork.verdict : UNSETTLED;
        attempts.add(new Attempt(start, first, fork.node, verdict));
      }
    }
    return List.copyOf(attempts);
  }

  List<Move> rightFirstMoves() {
    return forks.stream()
        .filter(fork -> fork.verdict == RIGHT && !fork.isRefuted && !fork.followsRefuted)
        .flatMap(fork -> Stream.ofNullable(fork.firstMove))
        .filter(move -> move.color() == solver)
        .distinct()
        .toList();
  }

  /** Returns how play ends from each node, leaving out the lines that only show a threat. */
  Map<Node, Prospect> prospects() {
    Map<Node, Prospect> prospects = new HashMap<>();
    for (int i = forks.size() - 1; i >= 0; i--) {
      Fork fork = forks.get(i);
      if (fork.firstMove != null && fork.firstMove.color() != solver) {
        continue;
      }
      List<Verdict> liking = fork.solverChooses ? SOLVER_LIKES : OPPONENT_LIKES;
      Prospect best = null;
      for (Fork child : fork.children) {
        Prospect below = prospects.get(child.node);
        if (below != null
            && (best == null || liking.indexOf(below.verdict()) < liking.indexOf(best.verdict()))) {
          best = new Prospect(below.verdict(), Optional.of(child.node));
        }
      }
      if (best != null || fork.firstMove != null) {
        prospects.put(
            fork.node, best != null ? best : new Prospect(fork.verdict, Optional.empty()));
      }
    }
    return prospects;
  }

  private void findRefutations() {
    for (int i = forks.size() - 1; i > 0; i--) {
      Fork fork = forks.get(i);
      long refuted = fork.children.stream().filter(child -> child.isRefuted).count();
      fork.isRefuted =
          fork.mark == WRONG
              || (refuted > 0 && (!fork.solverChooses || refuted == fork.children.size()));
    }
  }

  /** Wrong holds for all that follows. Right holds until the solver has a choice left open. */
  private static void handDown(Fork fork) {
    boolean isOpen =
        fork.solverChooses && fork.children.stream().filter(child -> !child.isRefuted).count() > 1;
    for (Fork child : fork.children) {
      child.followsRefuted = fork.followsRefuted || fork.isRefuted;
      if (fork.verdict == WRONG) {
        child.verdict = WRONG;
      } else if (child.mark != UNSETTLED) {
        child.verdict = child.mark;
      } else if (!isOpen && !child.isRefuted) {
        child.verdict = fork.verdict;
      }
    }
  }
}
