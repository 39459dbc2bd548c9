package io.github.kifukit.record;

import static io.github.kifukit.record.TreeBuilder.require;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Move;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Java serialisation writes in place of a {@link GameRecord}. The tree is a flat list, because
 * serialisation would recurse once for each link between nodes. Reading it grows the tree again, so
 * a damaged stream cannot make a record that no reader or builder could.
 *
 * @param nodes the tree in pre-order
 */
record SerialRecord(
    Start start,
    Dialect dialect,
    List<Header> headers,
    List<SerialNode> nodes,
    List<Diagnostic> warnings)
    implements Serializable {

  /** A node, placed by how many nodes lie between it and the root, itself included. */
  record SerialNode(
      int depth, @Nullable Move move, @Nullable Ending ending, long millis, Annotations annotations)
      implements Serializable {
    NodeContent content() {
      return new NodeContent(move, ending, millis, annotations);
    }
  }

  static SerialRecord of(GameRecord record) {
    List<SerialNode> nodes = new ArrayList<>();
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      nodes.add(
          new SerialNode(
              walk.depth(),
              node.move,
              node.ending().orElse(null),
              node.millis,
              node.annotations()));
    }
    GameInfo info = record.info();
    return new SerialRecord(info.start(), info.dialect(), info.headers(), nodes, record.warnings());
  }

  private Object readResolve() throws InvalidObjectException {
    try {
      return rebuild();
    } catch (RuntimeException damage) {
      InvalidObjectException refusal =
          new InvalidObjectException("not a game: " + damage.getMessage());
      refusal.initCause(damage);
      throw refusal;
    }
  }

  /** The builder refuses what no game has, such as a shogi move that is impossible on the board. */
  private GameRecord rebuild() {
    SerialNode root = nodes.get(0);
    require(root.depth == 0, "the first node is no root");
    TreeBuilder tree = TreeBuilder.from(start, dialect, root.content());
    int depth = 0;
    for (SerialNode node : nodes.subList(1, nodes.size())) {
      require(node.depth >= 1 && node.depth <= depth + 1, "a node has no parent");
      for (; depth >= node.depth; depth--) {
        tree.back();
      }
      tree.addCopy(node.content());
      depth++;
    }
    return tree.build(headers).withWarnings(warnings);
  }
}
