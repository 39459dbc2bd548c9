package io.github.kifukit.write.sgf;

import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.write.Target;
import io.github.kifukit.write.Views;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as SGF. The game and each variation in it are a tree, which stands in parentheses. */
@JStache(path = "sgf/sgf")
public final class SgfView {
  private static final int MOVES_IN_LINE = 12;

  /**
   * A line of the file.
   *
   * @param plainMoves the nodes that are a Go move and nothing else, such as {@code B[pd]}
   * @param node any other node, which ends the line
   * @param closedTrees the first node of each tree that ends with this line
   */
  record Line(
      boolean opensTree,
      List<String> plainMoves,
      @Nullable NodeView node,
      List<Node> closedTrees) {}

  /** The properties of a node, with their values escaped. */
  record NodeView(List<Property> properties) {}

  private final GameRecord record;
  private final String encoding;
  private final SgfEscapes escapes;
  private final Walk walk;

  /** The first nodes of the trees that are open, innermost first. */
  private final Deque<Node> openTrees = new ArrayDeque<>(4);

  private SgfView(GameRecord record, Target target) {
    this.record = record;
    encoding = target.encoding();
    escapes = new SgfEscapes(encoding);
    walk = record.walk();
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    SgfViewRenderer.of().execute(new SgfView(record, target), out);
  }

  Iterable<Line> lines() {
    return Views.of(walk, this::nextLine);
  }

  /** A line also ends when it is full, and where the game branches or ends. */
  private Line nextLine() {
    Node node = walk.next();
    boolean opensTree = node == record.root() || node.parent().orElseThrow().childCount() > 1;
    if (opensTree) {
      openTrees.push(node);
    }
    List<String> plainMoves = new ArrayList<>(isPlainMove(node) ? MOVES_IN_LINE : 0);
    for (; isPlainMove(node); node = walk.next()) {
      plainMoves.add(node.goMove().orElseThrow().notation());
      if (plainMoves.size() == MOVES_IN_LINE || node.childCount() != 1) {
        return new Line(opensTree, plainMoves, null, closeTreesAfter(node));
      }
    }
    return new Line(opensTree, plainMoves, describe(node), closeTreesAfter(node));
  }

  private boolean isPlainMove(Node node) {
    return node.goMove().isPresent()
        && !node.isAnnotated()
        && node.time().isEmpty()
        && node != record.root();
  }

  /** The end of a variation also ends the tree around it, unless another variation follows. */
  private List<Node> closeTreesAfter(Node node) {
    if (node.childCount() > 0) {
      return List.of();
    }
    List<Node> closed = new ArrayList<>();
    Node first;
    do {
      first = openTrees.pop();
      closed.add(first);
    } while (first.nextSibling().isEmpty() && !openTrees.isEmpty());
    return closed;
  }

  private NodeView describe(Node node) {
    List<Property> properties = new ArrayList<>();
    if (node == record.root()) {
      SgfRoot.addHeaders(record, encoding, properties);
    }
    SgfNode.addProperties(node, properties);
    return new NodeView(escapes.escape(properties));
  }
}
