package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.property.Property;
import io.github.kifukit.record.Node;
import io.jstach.jstache.JStache;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The end of a line. One instance serves line after line. */
@JStache(path = "write/sgf/sgf#lineEnd")
final class LineEnd {
  private final Values values;
  private List<Property> properties = List.of();

  /** Whether the line ends in a node that is more than a plain move. */
  boolean hasNode;

  @Nullable String goMove;
  @Nullable String comment;

  /** The first node of each tree that ends with this line. */
  @Nullable List<Node> closedTrees;

  LineEnd(Values values) {
    this.values = values;
  }

  void begin(@Nullable Node node, @Nullable List<Node> closed) {
    closedTrees = closed;
    hasNode = node != null;
    if (node != null) {
      SgfNode sgf = SgfNode.of(node);
      goMove = sgf.goMove() == null ? null : sgf.goMove().notation();
      properties = sgf.properties();
      comment = sgf.comment() == null ? null : values.escape("C", sgf.comment());
    }
  }

  Iterable<Values.Value> values() {
    return values.ofProperties(properties);
  }
}
