package io.github.kifukit.record;

import io.github.kifukit.game.Move;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The place of a node, told by the moves that lead to it. So it finds the same node in an edited
 * copy of the record, after variations have been added, removed or reordered, and in another record
 * that has the same moves. Immutable.
 *
 * <p>As text it is the steps below the root with blanks between them, such as {@code 7g7f 3c3d}. An
 * ending is {@code end}, and a node without a move is {@code -}. Where siblings make the same step,
 * the second is told apart as {@code -#2}; reordering such twins is the one edit that misleads a
 * path.
 */
public final class NodePath {
  private final String text;

  private NodePath(String text) {
    this.text = text;
  }

  /** Reads the text that {@link #toString} gives. Empty text is the path of the root. */
  public static NodePath parse(String text) {
    return new NodePath(text.strip().replaceAll("\\s+", " "));
  }

  static NodePath of(Node node) {
    Deque<String> steps = new ArrayDeque<>();
    for (Node at = node; at.parent != null; at = at.parent) {
      String step = stepTo(at);
      int number = 1;
      for (int i = 0; i < at.index(); i++) {
        number += stepTo(at.parent.child(i)).equals(step) ? 1 : 0;
      }
      steps.push(numbered(step, number));
    }
    return new NodePath(String.join(" ", steps));
  }

  private static String stepTo(Node node) {
    Move move = node.move;
    if (move == null) {
      return node.isEnding() ? "end" : "-";
    }
    // The move of an unknown game may be any text.
    StringBuilder step = new StringBuilder();
    for (char c : move.notation().toCharArray()) {
      step.append(c <= ' ' || c == '%' || c == '#' ? "%%%02X".formatted((int) c) : c);
    }
    return step.toString();
  }

  private static String numbered(String step, int number) {
    return number == 1 ? step : step + "#" + number;
  }

  Optional<Node> follow(Node root) {
    Node node = root;
    for (String step : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
      node = childAt(node, step);
      if (node == null) {
        return Optional.empty();
      }
    }
    return Optional.of(node);
  }

  private static @Nullable Node childAt(Node parent, String wanted) {
    String step = wanted.split("#", 2)[0];
    int number = 0;
    for (Node child : parent.children()) {
      if (stepTo(child).equals(step) && numbered(step, ++number).equals(wanted)) {
        return child;
      }
    }
    return null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NodePath that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
