package io.github.kifukit.record;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.internal.Dialect;
import io.github.kifukit.shogi.ShogiMove;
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
      implements Serializable {}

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

  private GameRecord rebuild() {
    SerialNode root = nodes.get(0);
    require(root.depth == 0 && root.ending == null, "the first node is no root");
    require(
        root.move == null || !(start instanceof Start.Shogi),
        "the root of a shogi game has a move");
    require(root.move == null || fits(root.move), "a move is of another game");
    GrowingTree tree = new GrowingTree(start, dialect, root.move);
    annotate(tree.node(), root);
    int depth = 0;
    for (SerialNode node : nodes.subList(1, nodes.size())) {
      require(node.depth >= 1 && node.depth <= depth + 1, "a node has no parent");
      for (; depth >= node.depth; depth--) {
        tree.back();
      }
      require(tree.node().ending().isEmpty(), "a line goes on after its ending");
      annotate(add(tree, node), node);
      depth++;
    }
    GameRecord record = tree.build(headers);
    return new GameRecord(record.info(), record.root(), warnings);
  }

  /** The tree itself refuses a shogi move that is impossible on the board. */
  private Node add(GrowingTree tree, SerialNode node) {
    boolean isShogi = start instanceof Start.Shogi;
    if (node.ending != null) {
      require(isShogi && node.move == null, "only shogi has endings, as nodes of their own");
      return tree.addEnding(node.ending);
    }
    if (node.move == null) {
      require(!isShogi, "every node of a shogi game is a move or an ending");
      return tree.addEmpty();
    }
    require(fits(node.move), "a move is of another game");
    return tree.add(node.move);
  }

  private boolean fits(Move move) {
    return start instanceof Start.Shogi
        ? move instanceof ShogiMove
        : move instanceof PlainMove || (move instanceof GoMove && start instanceof Start.Go);
  }

  private static void annotate(Node node, SerialNode stored) {
    require(stored.millis >= 0 || stored.millis == Node.NO_TIME, "a time is negative");
    node.millis = stored.millis;
    node.annotate(stored.annotations);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
