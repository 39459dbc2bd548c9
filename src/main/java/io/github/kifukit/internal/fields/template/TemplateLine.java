package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The main line or a variation: a node, and the nodes that continue it to its end. */
final class TemplateLine {
  static final Fields<TemplateLine> FIELDS =
      new Fields<TemplateLine>()
          .with("isMain", TemplateLine::isMain)
          .with("variationNumber", line -> line.isMain() ? null : line.number)
          .with("leaves", line -> Optional.ofNullable(line.parent).map(TemplateLine.FIELDS::of))
          .with("first", line -> line.first().view())
          .with("last", line -> line.last().view())
          .with("replaces", line -> line.replaced().map(TemplateNode::view))
          .with("nodes", line -> TemplateNode.views(line.steps));

  final List<TemplateNode> steps = new ArrayList<>();

  private final int number;
  private final @Nullable TemplateLine parent;

  /** A variation that is still to be listed, and the line that it leaves. */
  private record Branch(TemplateNode first, @Nullable TemplateLine parent) {}

  private TemplateLine(TemplateNode first, int number, @Nullable TemplateLine parent) {
    this.number = number;
    this.parent = parent;
    for (TemplateNode step = first; ; step = step.children.get(0)) {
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
  static List<TemplateLine> allFrom(TemplateNode root) {
    List<TemplateLine> lines = new ArrayList<>();
    Deque<Branch> waiting = new ArrayDeque<>(List.of(new Branch(root, null)));
    while (!waiting.isEmpty()) {
      Branch branch = waiting.pop();
      TemplateLine line = new TemplateLine(branch.first, lines.size(), branch.parent);
      lines.add(line);
      for (int i = line.steps.size() - 1; i >= 0; i--) {
        List<TemplateNode> variations = line.steps.get(i).variations();
        for (int j = variations.size() - 1; j >= 0; j--) {
          waiting.push(new Branch(variations.get(j), line));
        }
      }
    }
    return lines;
  }

  TemplateNode first() {
    return steps.get(0);
  }

  TemplateNode last() {
    return steps.get(steps.size() - 1);
  }

  boolean isMain() {
    return first().parent == null;
  }

  /** Returns the node that a variation stands in place of. */
  Optional<TemplateNode> replaced() {
    return Optional.ofNullable(first().parent).map(fork -> fork.children.get(0));
  }
}
