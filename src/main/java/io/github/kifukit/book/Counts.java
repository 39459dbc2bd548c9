package io.github.kifukit.book;

import io.github.kifukit.record.Outcomes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How many games reached each position of a book, by any order of moves, and how they ended. */
final class Counts {
  private final Map<Long, Outcomes> byPosition = new HashMap<>();

  /** Most moves of a large book say the same, and can share their text. */
  private final Map<Outcomes, String> texts = new HashMap<>();

  /** A game that comes back to a position is counted there only the first time. */
  Counts(Branch root) {
    record Visit(Branch branch, boolean isLeaving) {}
    Set<Long> onPath = new HashSet<>();
    Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(root, false)));
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      Branch branch = visit.branch;
      if (visit.isLeaving) {
        onPath.remove(branch.position);
        continue;
      }
      if (branch.position != 0 && onPath.add(branch.position)) {
        byPosition.merge(branch.position, branch.played, Outcomes::plus);
        waiting.push(new Visit(branch, true));
      }
      branch.children().forEach(child -> waiting.push(new Visit(child, false)));
    }
  }

  Outcomes of(Branch branch) {
    return byPosition.getOrDefault(branch.position, branch.played);
  }

  /** Returns the line for a move's comment; empty for other nodes, and if no game came there. */
  Optional<String> describe(Branch branch) {
    Outcomes all = of(branch);
    if (branch.step.move() == null || all.games() == 0) {
      return Optional.empty();
    }
    String text = texts.computeIfAbsent(all, Outcomes::toString);
    int own = branch.played.games();
    return Optional.of(own == all.games() ? text : text + " (" + own + " by this line)");
  }
}
