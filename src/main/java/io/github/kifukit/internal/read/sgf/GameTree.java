package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import java.util.ArrayList;
import java.util.List;

/** Makes the nodes of a record from those of the file. What a move is depends on the game. */
abstract sealed class GameTree permits GoTree, ShogiTree, PlainTree {
  final TreeBuilder tree;
  final Problems problems;
  final SgfNode writtenRoot;
  private final Start start;
  private final Node root;

  GameTree(TreeBuilder tree, Start start, SgfNode writtenRoot, Problems problems) {
    this.start = start;
    this.tree = tree;
    this.problems = problems;
    this.writtenRoot = writtenRoot;
    root = problems.spans().at(writtenRoot.offset, tree.node());
  }

  static GameTree of(SgfNode root, Problems problems) {
    Start start = Roots.start(root, problems);
    if (start instanceof Start.Go go) {
      return GoTree.of(go, root, problems);
    }
    return start instanceof Start.Shogi
        ? new ShogiTree(start, root, problems)
        : new PlainTree(start, root, problems);
  }

  /** Takes the root's move, if any. Returns how the node that the game goes on from was written. */
  SgfNode begin() {
    warnOfSeveralMoves(writtenRoot);
    return writtenRoot;
  }

  /** Adds a child of the current node and goes there. */
  abstract void add(SgfNode written);

  /** Whether a move must stay among its node's properties, to be written back as it was. */
  boolean keepsSpelling(SgfNode written) {
    return written.hasSeveralMoves;
  }

  abstract GameRecord finish();

  /** Whether a written node makes one. If not, its properties join the node before it. */
  boolean makesNode(SgfNode written) {
    return true;
  }

  /** Whether the record holds the meaning of a property elsewhere, so that it is not kept. */
  boolean isImplied(String id) {
    return false;
  }

  /** Goes back to a node above the current one. */
  void returnTo(Node node) {
    while (tree.node() != node) {
      tree.back();
    }
  }

  final Node root() {
    return root;
  }

  final Node node() {
    return tree.node();
  }

  final void promote() {
    tree.promote(tree.node());
  }

  final void warnOfSeveralMoves(SgfNode written) {
    if (written.hasSeveralMoves) {
      problems.warn(
          Kind.SUSPICIOUS,
          written.moveOffset,
          "a node has one move, but this one has several; the first is played, and all are kept");
    }
  }

  /** Annotates the root, which waits until nothing more can be added, and returns its headers. */
  final List<Header> finishRoot() {
    annotate(root, writtenRoot);
    return Roots.headers(writtenRoot, start, problems);
  }

  /** Gives a node all that was written in it beside the move and the headers. */
  final void annotate(Node node, SgfNode written) {
    boolean keepsMove = keepsSpelling(written);
    if (keepsMove || written.hasProperties()) {
      annotate(node, written, keepsMove);
    }
  }

  private void annotate(Node node, SgfNode written, boolean keepsMove) {
    List<WrittenProperty> entries = written.merged(keepsMove);
    List<Property> properties = new ArrayList<>(entries.size());
    for (int i = 0; i < entries.size(); i++) {
      WrittenProperty entry = entries.get(i);
      boolean isHeader = node == root && !SgfHeaders.isAboutTheNode(entry.id, entry.first());
      if (!isHeader && !isImplied(entry.id) && !takeMeaning(node, entry, written)) {
        properties.add(new Property(entry.id, entry.values));
      }
    }
    tree.properties(node, properties);
    if (node != root && written.find("TL") != null && node.time().isEmpty()) {
      node.clocks().used().ifPresent(time -> tree.time(node, time.toMillis()));
    }
  }

  /** Stores a property for which a node has a place of its own; false for any other. */
  private boolean takeMeaning(Node node, WrittenProperty entry, SgfNode written) {
    switch (entry.id) {
      case "C" -> {
        Comment comment =
            Comment.of(entry.isSingle() ? entry.first() : String.join("\n", entry.values));
        WrittenProperty analysis = written.find(SgfExtensions.ANALYSIS);
        tree.comment(
            node,
            analysis == null ? comment : SgfExtensions.withAnalysis(comment, analysis.values));
      }
      case SgfExtensions.ANALYSIS -> {
        return written.find("C") != null;
      }
      case SgfExtensions.HEADERS -> {
        return node == root;
      }
      case SgfExtensions.BOOKMARKS -> tree.bookmarks(node, entry.values);
      case SgfExtensions.TIME -> {
        if (node == root || !entry.isSingle() || !entry.first().matches("\\d{1,18}")) {
          return false;
        }
        tree.time(node, Long.parseLong(entry.first()));
      }
      case SgfExtensions.EVALUATION -> {
        Integer value = CommentLines.integer(entry.first());
        if (value == null || !entry.isSingle() || node.move().isEmpty()) {
          return false;
        }
        tree.evaluation(node, value);
      }
      default -> {
        return false;
      }
    }
    return true;
  }
}
