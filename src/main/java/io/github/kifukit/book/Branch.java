package io.github.kifukit.book;

import io.github.kifukit.record.Outcomes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of a book that is still growing. */
final class Branch {
  final BookMove step;

  /** Stands for the position after the step's move; 0 without a move, or in an unknown game. */
  long position;

  /** The games whose main line came here by this very order of moves. */
  Outcomes played = Outcomes.NONE;

  /** Most branches have no notes and one child, so the rest is made only on demand. */
  private @Nullable Notes notes;

  private @Nullable Branch first;
  private @Nullable Map<BookMove, Branch> others;

  Branch(BookMove step) {
    this.step = step;
  }

  @Nullable Branch child(BookMove wanted) {
    return first == null || first.step.equals(wanted)
        ? first
        : others == null ? null : others.get(wanted);
  }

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

  /** Returns a new list of the children, oldest first. */
  List<Branch> children() {
    List<Branch> children = new ArrayList<>(1);
    if (first != null) {
      children.add(first);
    }
    if (others != null) {
      children.addAll(others.values());
    }
    return children;
  }

  Notes notes() {
    notes = notes == null ? new Notes() : notes;
    return notes;
  }

  Optional<Notes> anyNotes() {
    return Optional.ofNullable(notes);
  }
}
