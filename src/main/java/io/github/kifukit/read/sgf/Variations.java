package io.github.kifukit.read.sgf;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.read.Problems;
import io.github.kifukit.record.GameRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Follows the nodes and parentheses of one game, with the open variations on a stack. */
final class Variations {
  private final Problems problems;
  private final boolean checksRules;
  private final Deque<Draft> open = new ArrayDeque<>();
  private @Nullable GameTree tree;

  /** The node that the tree stands at. It is annotated when nothing more can be added to it. */
  private Draft current;

  /** The node whose properties are being read. The tree does not have it yet. */
  private @Nullable Draft incoming;

  private boolean onMainLine = true;
  private boolean hasMoves;

  Variations(Draft root, Problems problems, boolean checksRules) {
    this.problems = problems;
    this.checksRules = checksRules;
    current = root;
    incoming = root;
  }

  int depth() {
    return open.size();
  }

  boolean hasMoves() {
    return hasMoves;
  }

  void node(Draft draft) {
    settle();
    incoming = draft;
  }

  /** Returns the node that a property belongs to. */
  Draft holderOf(String id, int offset) {
    if (incoming == null && (current.openBranches > 0 || Draft.isMove(id))) {
      problems.warn(offset, "a node starts with a semicolon; one is assumed here");
      incoming = new Draft(offset);
    } else if (incoming == null && (id.equals("GM") || id.equals("SZ"))) {
      problems.warn(offset, "skipped " + id + ", which cannot change the game after its moves");
      return new Draft(offset);
    } else if (incoming == null) {
      problems.warn(
          offset, "a property follows a variation; it is added to the node before the variation");
    }
    return incoming != null ? incoming : current;
  }

  void open() {
    settle();
    current.openBranches++;
    open.push(current);
  }

  /** Closes the innermost variation. */
  void close() {
    GameTree settled = settle();
    Draft branch = open.pop();
    if (current != branch) {
      settled.annotate(current, onMainLine);
      onMainLine = false;
    }
    settled.returnTo(requireNonNull(branch.node));
    branch.openBranches--;
    branch.interrupted |= current != branch;
    current = branch;
  }

  GameRecord finish() {
    while (!open.isEmpty()) {
      close();
    }
    GameTree settled = settle();
    settled.annotate(current, onMainLine || current.interrupted);
    return settled.finish();
  }

  private GameTree settle() {
    Draft draft = incoming;
    incoming = null;
    if (tree == null) {
      tree = GameTree.of(current, problems, checksRules);
      current = tree.enterRoot(current);
      current.node = tree.game.node();
    } else if (draft != null && !tree.makesNode(draft)) {
      current.absorb(draft);
    } else if (draft != null) {
      enter(tree, draft);
    }
    return tree;
  }

  private void enter(GameTree settled, Draft draft) {
    boolean leavesForGood = current.openBranches == 0;
    if (leavesForGood) {
      settled.annotate(current, onMainLine);
    }
    settled.enter(draft);
    if (leavesForGood && current.interrupted) {
      problems.warn(
          draft.offset,
          "a node follows a variation; it carries on the line that the variation interrupted");
      settled.game.promote();
    }
    draft.node = settled.game.node();
    hasMoves = hasMoves || draft.node.move().isPresent();
    current = draft;
  }
}
