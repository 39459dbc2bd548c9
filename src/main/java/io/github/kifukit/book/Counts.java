package io.github.kifukit.book;

import io.github.kifukit.record.Outcomes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** How many games reached each position of a book, by any order of moves, and how they ended. */
final class Counts {
  /** Only the positions that several branches have, which in a large book are few. */
  private final Map<Long, Outcomes> byPosition = new HashMap<>();

  /** Most moves of a large book say the same, and can share their text. */
  private final Map<Outcomes, String> texts = new HashMap<>();

  /** A game that comes back to a position is counted there only the first time. */
  Counts(Branch root) {
    long[] positions = positionsBelow(root);
    Arrays.sort(positions);
    for (int i = 1; i < positions.length; i++) {
      if (positions[i] != 0 && positions[i] == positions[i - 1]) {
        byPosition.put(positions[i], Outcomes.NONE);
      }
    }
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
      if (byPosition.containsKey(branch.position) && onPath.add(branch.position)) {
        byPosition.merge(branch.position, branch.played, Outcomes::plus);
        waiting.push(new Visit(branch, true));
      }
      branch.children().forEach(child -> waiting.push(new Visit(child, false)));
    }
  }

  private static long[] positionsBelow(Branch root) {
    LongStream.Builder positions = LongStream.builder();
    for (Deque<Branch> waiting = new ArrayDeque<>(List.of(root)); !waiting.isEmpty(); ) {
      Branch branch = waiting.pop();
      positions.add(branch.position);
      branch.children().forEach(waiting::push);
    }
    return positions.build().toArray();
  }

  /** Returns a new list of the children whose positions enough games have reached. */
  List<Branch> commonestFirst(Branch branch, int minGames) {
    List<Branch> children = branch.children();
    children.removeIf(child -> of(child).games() < minGames);
    children.sort(Comparator.comparingInt(child -> -of(child).games()));
    return children;
  }

  private Outcomes of(Branch branch) {
    return byPosition.getOrDefault(branch.position, branch.played);
  }

  /**
   * Returns the line for a move's comment. There is none for other nodes, if no game came there, or
   * where a lone game just goes on, which in a book of whole games is nearly everywhere.
   */
  Optional<String> describe(Branch branch, Branch above) {
    Outcomes all = of(branch);
    boolean goesOnAlone =
        all.games() == 1
            && branch.played.games() == 1
            && above.step.move() != null
            && of(above).games() == 1;
    if (branch.step.move() == null || all.games() == 0 || goesOnAlone) {
      return Optional.empty();
    }
    String text = texts.computeIfAbsent(all, Outcomes::toString);
    int own = branch.played.games();
    return Optional.of(own == all.games() ? text : text + " (" + own + " by this line)");
  }
}
