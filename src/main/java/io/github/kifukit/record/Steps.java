package io.github.kifukit.record;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the child of a book's node that is the same step as a game's node, or adds one. */
final class Steps {
  private static final Set<String> SETUP = Set.of("AB", "AW", "AE");

  /** {@code changes} are the stones that are set up, or the result. */
  private record Step(Node parent, @Nullable Move move, @Nullable Ending ending, String changes) {}

  /** Every step but the plain first children, which most nodes are and which need no search. */
  private final Map<Step, Node> branches = new HashMap<>();

  /** Goes on by a node's step. One that only has annotations is no step, and the builder stays. */
  void follow(GameBuilder book, Node node) {
    // The set-up of a root is the start of the whole book.
    String stones = node.parent == null ? "" : stones(node);
    Step step = new Step(book.node(), node.move, node.ending().orElse(null), stones);
    if (step.move != null || step.ending != null || !stones.isEmpty()) {
      follow(book, step);
    }
  }

  /** Goes to the last node of a Go game, which holds its result. */
  void followResult(GameBuilder book, String result) {
    follow(book, new Step(book.node(), null, null, "RE" + result));
    book.properties(List.of(Property.of("RE", result)));
  }

  private void follow(GameBuilder book, Step step) {
    Node known = find(step);
    if (known != null) {
      book.forward(known.index());
      return;
    }
    if (step.move != null) {
      book.transcribe(step.move);
    } else if (step.ending != null) {
      book.end(step.ending);
    } else {
      book.addNode();
    }
    if (book.node().index() > 0 || !step.changes.isEmpty()) {
      branches.put(step, book.node());
    }
  }

  private @Nullable Node find(Step step) {
    if (step.parent.childCount() == 0) {
      return null;
    }
    Node first = step.parent.child(0);
    boolean isFirst =
        step.changes.isEmpty()
            && Objects.equals(first.move, step.move)
            && Objects.equals(first.ending().orElse(null), step.ending)
            && !setsUpStones(first);
    return isFirst ? first : branches.get(step);
  }

  private static boolean setsUpStones(Node node) {
    return node.isAnnotated()
        && node.properties().stream().anyMatch(property -> SETUP.contains(property.id()));
  }

  /** Returns a node's set-up in a form that compares equal however it was listed. */
  static String stones(Node node) {
    if (!setsUpStones(node)) {
      return "";
    }
    Set<String> stones = new TreeSet<>();
    for (String id : SETUP) {
      for (String value : Property.valuesOf(node.properties(), id)) {
        List<Point> points = Values.points(List.of(value));
        points.forEach(point -> stones.add(id + point));
        if (points.isEmpty()) {
          stones.add(id + value);
        }
      }
    }
    return String.join("]", stones);
  }
}
