package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.Node;
import io.jstach.jstache.JStache;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The start of a line: a run of nodes that are a Go move and nothing else, such as B[pd]. */
@JStache(path = "write/sgf/sgf#lineStart")
final class LineStart {
  private static final int MOVES_IN_LINE = 12;

  boolean opensTree;
  private boolean endsInOtherNode = true;

  /** The first node of the line, and its last once the plain moves have been written. */
  private Node reached;

  /** One instance serves line after line, from the one that the root ends. */
  LineStart(Node root) {
    reached = root;
  }

  void begin(Node first, boolean opensTree) {
    reached = first;
    endsInOtherNode = true;
    this.opensTree = opensTree;
  }

  /**
   * The run stops at any other node, when the line is full, and where the game branches or ends. It
   * is followed while it is written, because fetching the nodes takes most of the time.
   */
  Iterable<String> plainMoves() {
    return () ->
        new Iterator<>() {
          private Node node = reached;
          private @Nullable GoMove move = plainMove(reached);
          private int room = MOVES_IN_LINE;

          @Override
          public boolean hasNext() {
            return move != null;
          }

          @Override
          public String next() {
            GoMove taken = move;
            if (taken == null) {
              throw new NoSuchElementException();
            }
            if (--room > 0 && node.childCount() == 1) {
              node = node.child(0);
              move = plainMove(node);
            } else {
              move = null;
              endsInOtherNode = false;
            }
            if (move == null) {
              reached = node;
            }
            return taken.notation();
          }
        };
  }

  private static @Nullable GoMove plainMove(Node node) {
    return node.isAnnotated() || node.time().isPresent() ? null : node.goMove().orElse(null);
  }

  /** Returns the last node of the line, once the plain moves have been written. */
  Node last() {
    return reached;
  }

  /** Whether the plain moves have left the last node unwritten. */
  boolean endsInOtherNode() {
    return endsInOtherNode;
  }
}
