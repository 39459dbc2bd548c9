package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a record from the items of one game, with the open variations on a stack. */
final class Variations {
  /** A node of the record that items may still branch off or add to, and how it was written. */
  private record Branch(Node node, SgfNode written) {}

  private final Problems problems;
  private final GameTree tree;
  private final ReferenceDiagrams diagrams;
  private final Deque<Branch> open = new ArrayDeque<>();

  /** Nodes that got further properties after they were made. They are annotated anew at the end. */
  private final Map<Node, SgfNode> amended = new LinkedHashMap<>();

  /** How the node that the tree stands at was written. */
  private SgfNode current;

  Variations(SgfNode root, Problems problems) {
    this.problems = problems;
    tree = GameTree.of(root, problems);
    current = tree.begin();
    diagrams = new ReferenceDiagrams(problems);
  }

  void add(Item item) {
    if (diagrams.isCollecting() && diagrams.collect(item)) {
      return;
    }
    if (item instanceof SgfNode node) {
      addNode(node);
    } else if (item instanceof WrittenProperty property) {
      addLateProperty(property);
    } else if (item == Item.Parenthesis.OPEN) {
      open.push(new Branch(tree.node(), current));
    } else {
      Branch branch = open.pop();
      tree.returnTo(branch.node);
      current = branch.written;
    }
  }

  private void addNode(SgfNode written) {
    boolean startsVariation = !open.isEmpty() && open.getFirst().written == current;
    if (startsVariation && written.move == null) {
      warnOfSecondRoot(written);
    }
    if (!tree.makesNode(written)) {
      written.properties().forEach(this::amend);
      return;
    }
    if (startsVariation && tree instanceof GoTree && ReferenceDiagrams.isStart(written)) {
      diagrams.start(written);
      return;
    }
    Node parent = tree.node();
    tree.add(written);
    current = written;
    if (!startsVariation && parent.childCount() > 1 && tree.node() != parent) {
      problems.warn(
          Kind.REPAIRED,
          written.offset,
          "a node follows a variation; it carries on the line that the variation interrupted");
      tree.promote();
    }
  }

  /** A book may gather whole games right under its root, so only a later variation is doubted. */
  private void warnOfSecondRoot(SgfNode written) {
    if (tree.node() != tree.root()
        && FirstNode.IDS.stream()
            .anyMatch(id -> written.find(id) != null && tree.writtenRoot.find(id) != null)) {
      problems.warn(
          Kind.SUSPICIOUS,
          written.offset,
          "this looks like the start of a game, but is read as a variation; if it is a game, a ) is"
              + " missing before it and a later one is spare");
    }
  }

  private void addLateProperty(WrittenProperty property) {
    if (property.id.equals("GM") || property.id.equals("SZ")) {
      problems.skip(
          property.offset,
          "skipped " + property.id + ", which cannot change the game after its moves");
    } else {
      problems.warn(
          Kind.REPAIRED,
          property.offset,
          "a property follows a variation; it is added to the node before the variation");
      amend(property);
    }
  }

  private void amend(WrittenProperty property) {
    Node node = tree.node();
    if ((property.id.equals(SgfExtensions.TIME) && node.time().isPresent())
        || (property.id.equals(SgfExtensions.EVALUATION) && node.evaluation().isPresent())) {
      problems.skip(property.offset, "skipped " + property.id + ", which the node has already");
      return;
    }
    current.add(property);
    amended.put(node, current);
  }

  GameRecord finish() {
    if (tree instanceof GoTree go) {
      diagrams.placeIn(go, this::addVariation);
    }
    amended.forEach(tree::annotate);
    return tree.finish();
  }

  private void addVariation(List<Item> items) {
    current = new SgfNode(0);
    add(Item.Parenthesis.OPEN);
    items.forEach(this::add);
  }
}
