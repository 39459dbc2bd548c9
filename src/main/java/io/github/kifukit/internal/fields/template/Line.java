package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The main line or a variation: a node, and the nodes that continue it to its end. */
final class Line {
  static final Fields<Line> FIELDS =
      new Fields<Line>()
          .with("isMain", Line::isMain)
          .with("first", line -> line.first().view())
          .with("last", line -> line.last().view())
          .with("replaces", line -> line.replaced() == null ? null : line.replaced().view())
          .with("nodes", line -> Step.views(line.steps));

  final List<Step> steps = new ArrayList<>();
  final List<Figure> figures = new ArrayList<>();

  /**
   * A variation that is still to be laid out, and the figure of the main line that it goes with.
   */
  private record Branch(Step first, @Nullable Figure under) {}

  private Line(Step first) {
    for (Step step = first; ; step = step.children.get(0)) {
      steps.add(step);
      if (step.children.isEmpty()) {
        break;
      }
    }
  }

  /**
   * Returns a game's lines as a book orders them: each is followed by its variations, from its
   * first move to its last. The record's walk has those the other way round.
   */
  static List<Line> allFrom(Step root) {
    List<Line> lines = new ArrayList<>();
    int diagrams = 0;
    Deque<Branch> waiting = new ArrayDeque<>(List.of(new Branch(root, null)));
    while (!waiting.isEmpty()) {
      Branch branch = waiting.pop();
      Line line = new Line(branch.first);
      lines.add(line);
      line.figures.addAll(Figure.allOf(line, diagrams + 1));
      if (branch.under != null) {
        branch.under.variations.addAll(line.figures);
        diagrams += line.figures.size();
      }
      List<Branch> branches = new ArrayList<>();
      for (Figure figure : line.figures) {
        for (Step step : figure.steps) {
          for (Step variation : step.variations()) {
            branches.add(new Branch(variation, branch.under == null ? figure : branch.under));
          }
        }
      }
      for (int i = branches.size() - 1; i >= 0; i--) {
        waiting.push(branches.get(i));
      }
    }
    return lines;
  }

  Step first() {
    return steps.get(0);
  }

  Step last() {
    return steps.get(steps.size() - 1);
  }

  boolean isMain() {
    return first().parent == null;
  }

  /** Returns the node that a variation stands in place of. */
  @Nullable Step replaced() {
    Step parent = first().parent;
    return parent == null ? null : parent.children.get(0);
  }
}
