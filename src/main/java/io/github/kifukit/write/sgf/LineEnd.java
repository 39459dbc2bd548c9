package io.github.kifukit.write.sgf;

import io.github.kifukit.property.Property;
import io.github.kifukit.record.Node;
import io.jstach.jstache.JStache;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of a line.
 *
 * @param node a node that is more than a plain move
 * @param closedTrees the first node of each tree that ends with this line
 */
@JStache(path = "sgf/sgf#lineEnd")
record LineEnd(@Nullable NodeView node, @Nullable List<Node> closedTrees) {
  /** What most lines end with. */
  static final LineEnd BARE = new LineEnd(null, null);

  /** A node with its values escaped. */
  record NodeView(@Nullable String goMove, List<Property> properties, @Nullable String comment) {
    static NodeView of(Node node, SgfEscapes escapes) {
      SgfNode sgf = SgfNode.of(node);
      return new NodeView(
          sgf.goMove() == null ? null : sgf.goMove().notation(),
          escapes.escape(sgf.properties()),
          sgf.comment() == null ? null : escapes.escape("C", sgf.comment()));
    }
  }
}
