package io.github.kifukit.write.sgf;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.Node;
import io.jstach.jstache.JStache;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/** One pass over the tree. As a view, it is the start of a line, which moves the pass on. */
@JStache(path = "sgf/line-start")
final class SgfWalk {
  private static final int MOVES_A_LINE = 12;

  /** The first nodes of the variations that the pass is inside. */
  private final Deque<Node> open = new ArrayDeque<>(4);

  private Node node;
  private boolean isAtFullNode = true;
  private boolean opens;

  SgfWalk(Node root) {
    node = root;
    open.push(root);
  }

  boolean isOver() {
    return open.isEmpty();
  }

  /** Whether the line starts a variation. */
  boolean opens() {
    return opens;
  }

  /** Most nodes are a Go move and nothing else. The run stops at the last node of the line. */
  Iterable<String> bareMoves() {
    return () ->
        new Iterator<>() {
          private Node at = node;
          private int room = MOVES_A_LINE;

          @Override
          public boolean hasNext() {
            if (room > 0 && isBare(at)) {
              return true;
            }
            node = at;
            isAtFullNode = room > 0;
            return false;
          }

          @Override
          public String next() {
            String notation = requireNonNull(at.moveOrNull()).notation();
            room = at.childCount() == 1 ? room - 1 : 0;
            at = room > 0 ? at.child(0) : at;
            return notation;
          }
        };
  }

  private static boolean isBare(Node node) {
    return node.moveOrNull() instanceof GoMove
        && !node.isAnnotated()
        && node.millis() == Node.NO_TIME;
  }

  /** Whether the run has left the last node of the line unwritten. */
  boolean isAtFullNode() {
    return isAtFullNode;
  }

  Node node() {
    return node;
  }

  /** Goes to the node that starts the next line, and returns how many variations that closes. */
  int nextLine() {
    opens = node.childCount() != 1;
    Node next = node.childCount() > 0 ? node.child(0) : null;
    int closed = 0;
    for (; next == null && !open.isEmpty(); closed++) {
      next = open.pop().nextSibling().orElse(null);
    }
    if (next != null) {
      node = next;
      if (opens) {
        open.push(next);
      }
    }
    return closed;
  }
}
