package io.github.kifukit.write.sgf;

import io.github.kifukit.property.Property;
import io.jstach.jstache.JStache;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The rest of a line: the node that is more than a move, and the variations that end with it. */
@JStache(path = "sgf/line-end")
final class LineEnd {
  private final SgfWalk walk;
  private final SgfEscapes escapes;
  private final SgfNode node = new SgfNode();
  private int index;
  private int closed;

  @Nullable String comment;

  LineEnd(SgfWalk walk, SgfEscapes escapes) {
    this.walk = walk;
    this.escapes = escapes;
  }

  /** Takes what is left of the walk's line, and sends the walk on to the next. */
  LineEnd advance() {
    if (hasNode()) {
      node.describe(walk.node());
      comment = node.comment == null ? null : escapes.escape("C", node.comment);
    }
    closed = walk.nextLine();
    return this;
  }

  boolean hasNode() {
    return walk.isAtFullNode();
  }

  String goMove() {
    return node.goMove;
  }

  Iterable<LineEnd> properties() {
    return () ->
        new Iterator<>() {
          private int next;

          @Override
          public boolean hasNext() {
            return next < node.properties.size();
          }

          @Override
          public LineEnd next() {
            index = next++;
            return LineEnd.this;
          }
        };
  }

  String id() {
    return node.properties.get(index).id();
  }

  Iterable<String> values() {
    return () ->
        new Iterator<>() {
          private final Property property = node.properties.get(index);
          private int next;

          @Override
          public boolean hasNext() {
            return next < property.values().size();
          }

          @Override
          public String next() {
            return escapes.escape(property.id(), property.values().get(next++));
          }
        };
  }

  boolean closes() {
    return closed > 0;
  }

  String closings() {
    return ")".repeat(closed);
  }
}
