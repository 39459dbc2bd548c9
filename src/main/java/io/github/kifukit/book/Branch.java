package io.github.kifukit.book;

import io.github.kifukit.record.Outcomes;
import io.github.kifukit.record.TreeBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A node of a book that is still growing. */
final class Branch {
  /** A shorter one would save nothing. */
  private static final int SHORTEST_STRETCH = 4;

  final BookMove step;

  /** Stands for the position after the step's move; 0 without a move, or in an unknown game. */
  long position;

  /** The games whose main line came here by this very order of moves. */
  Outcomes played = Outcomes.NONE;

  /** All that the records say here, which counts only while they are of one game. */
  @Nullable Notes reviewed;

  /** Most branches have no notes and one child, so the rest is made only on demand. */
  private @Nullable Notes notes;

  private @Nullable Branch first;
  private @Nullable Map<BookMove, Branch> others;

  /** Stands for {@link #first} and what follows it, until a game comes that way again. */
  private @Nullable Stretch packed;

  /** Branches in a row without notes or forks, from an index on, at 12 bytes each. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Stretch(
      List<BookMove> steps, long[] positions, int from, Outcomes played, Branch after) {
    Branch unpackFirst() {
      Branch branch = new Branch(steps.get(from));
      branch.position = positions[from];
      branch.played = played;
      if (from + 1 < positions.length) {
        branch.packed = new Stretch(steps, positions, from + 1, played, after);
      } else {
        branch.first = after;
      }
      return branch;
    }
  }

  Branch(BookMove step) {
    this.step = step;
  }

  @Nullable Branch child(BookMove wanted) {
    if (packed != null) {
      first = packed.unpackFirst();
      packed = null;
    }
    return first == null || first.step.equals(wanted)
        ? first
        : others == null ? null : others.get(wanted);
  }

  /** Adds a child that {@link #child} has not found. */
  Branch addChild(BookMove next) {
    Branch child = new Branch(next);
    if (first == null) {
      first = child;
    } else {
      others = others == null ? new LinkedHashMap<>() : others;
      others.put(next, child);
    }
    return child;
  }

  /** Packs the plain stretches of a path, in which each branch is a child of the one before. */
  static void pack(List<Branch> path) {
    for (int from = 1, to = 1; from < path.size(); from = ++to) {
      Outcomes played = path.get(from).played;
      while (to + 1 < path.size() && path.get(to).isPlain() && path.get(to).played.equals(played)) {
        to++;
      }
      Branch above = path.get(from - 1);
      if (to - from >= SHORTEST_STRETCH && above.others == null) {
        List<Branch> row = path.subList(from, to);
        above.first = null;
        above.packed =
            new Stretch(
                row.stream().map(branch -> branch.step).toList(),
                row.stream().mapToLong(branch -> branch.position).toArray(),
                0,
                played,
                path.get(to));
      } else {
        to = from;
      }
    }
  }

  private boolean isPlain() {
    return notes == null && others == null;
  }

  /** Returns a new list of the children, oldest first, to be read and not changed. */
  List<Branch> children() {
    List<Branch> children = new ArrayList<>(1);
    if (packed != null) {
      children.add(packed.unpackFirst());
    } else if (first != null) {
      children.add(first);
    }
    if (others != null) {
      children.addAll(others.values());
    }
    return children;
  }

  /** Most branches have one game, and can share its outcome. */
  void count(Outcomes outcome) {
    played = played.games() == 0 ? outcome : played.plus(outcome);
  }

  /** Builds what lies below. {@code addNode} gets each chosen branch and the one above it. */
  void unfold(
      TreeBuilder tree,
      Function<Branch, List<Branch>> choices,
      BiConsumer<Branch, Branch> addNode) {
    record Fork(Branch branch, Iterator<Branch> rest) {}
    Deque<Fork> path = new ArrayDeque<>(List.of(new Fork(this, choices.apply(this).iterator())));
    while (!path.isEmpty()) {
      Fork above = path.getFirst();
      if (above.rest.hasNext()) {
        Branch branch = above.rest.next();
        addNode.accept(branch, above.branch);
        path.push(new Fork(branch, choices.apply(branch).iterator()));
      } else {
        path.pop();
        tree.back();
      }
    }
  }

  Notes notes() {
    notes = notes == null ? new Notes() : notes;
    return notes;
  }

  Optional<Notes> anyNotes() {
    return Optional.ofNullable(notes);
  }
}
