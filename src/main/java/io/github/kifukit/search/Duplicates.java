package io.github.kifukit.search;

import io.github.kifukit.go.Symmetry;
import io.github.kifukit.record.GameRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Groups games that have the same start and main line, in any format and, in Go, any symmetry.
 * Games without moves must also have the same headers. Not thread-safe.
 *
 * @param <T> what stands for a game in the groups, such as its name. The records are not kept.
 */
public final class Duplicates<T> {
  private final Map<Fingerprint, List<T>> groups = new LinkedHashMap<>();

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
    groups.computeIfAbsent(Fingerprint.of(game), unused -> new ArrayList<>(1)).add(label);
  }

  /** Returns the groups of two or more, each in the order in which its games were added. */
  public List<List<T>> groups() {
    return groups.values().stream().filter(group -> group.size() > 1).map(List::copyOf).toList();
  }
}
