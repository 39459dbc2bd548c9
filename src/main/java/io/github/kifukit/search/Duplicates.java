package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.record.GameRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Groups games that have the same start and main line, in any format and, in Go, any symmetry.
 * Games without moves must also have the same headers. Not thread-safe.
 *
 * <p>A problem without its solution joins the first record that plays on from its position. A
 * mating problem is known by its position alone, and a set-up position of shogi also in its mirror
 * image.
 *
 * @param <T> what stands for a game in the groups, such as its name. The records are not kept.
 */
public final class Duplicates<T> {
  private record Task(Fingerprint diagram, Color solver) {}

  /** A game's group is known only at the end, since its solution may come later. */
  private record Member<T>(T label, Supplier<Record> group) {}

  private final List<Member<T>> members = new ArrayList<>();
  private final Map<Task, Record> solutions = new HashMap<>();

  /** Starts without games. */
  public Duplicates() {}

  /**
   * Counts what a game holds beyond its start and main line: comments, marks, times, moves of
   * variations and so on. Of a group, the game with the highest count holds most.
   */
  public static int annotations(GameRecord game) {
    return new Holdings(game, Symmetry.IDENTITY).count();
  }

  /** Adds a game. */
  public void add(GameRecord game, T label) {
    PosedProblem problem = PosedProblem.of(game).orElse(null);
    if (problem != null && problem.line().isEmpty()) {
      members.add(new Member<>(label, () -> groupOf(problem)));
      return;
    }
    Fingerprint line = problem == null ? Fingerprint.of(game) : problem.line().orElseThrow();
    members.add(new Member<>(label, () -> line));
    if (problem != null) {
      solutions.putIfAbsent(new Task(problem.diagram(), problem.solver()), line);
    }
  }

  private Record groupOf(PosedProblem problem) {
    Task task = new Task(problem.diagram(), problem.solver());
    Task otherwise =
        problem.isSolverStated() ? task : new Task(task.diagram, task.solver.opponent());
    return solutions.getOrDefault(task, solutions.getOrDefault(otherwise, task));
  }

  /** Returns the groups of two or more, each in the order in which its games were added. */
  public List<List<T>> groups() {
    Map<Record, List<T>> groups = new LinkedHashMap<>();
    for (Member<T> member : members) {
      groups.computeIfAbsent(member.group.get(), unused -> new ArrayList<>(1)).add(member.label);
    }
    return groups.values().stream().filter(group -> group.size() > 1).map(List::copyOf).toList();
  }
}
