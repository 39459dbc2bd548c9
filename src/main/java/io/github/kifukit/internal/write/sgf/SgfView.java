package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.internal.write.Output;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record as SGF. The game and each variation in it are a tree, which stands in parentheses. A
 * line is the headers or a run of plain moves, then at most one node that is more than that.
 *
 * <p>Each of the three is a part of the template that is compiled apart, and the lines follow the
 * nodes without a {@code Walk}. That writes games of Go over twice as fast as one compiled method
 * over a walk.
 */
public final class SgfView {
  private final Output out;
  private final LineStart line;
  private final LineEnd end;

  /** The first nodes of the trees that are open, innermost first. */
  private final Deque<Node> openTrees = new ArrayDeque<>(4);

  private SgfView(Node root, Values values, Output out) {
    this.out = out;
    line = new LineStart(root);
    end = new LineEnd(values);
    openTrees.push(root);
  }

  public static void write(GameRecord record, Target target, Output out) throws IOException {
    Values values = new Values(target.encoding());
    HeadersViewRenderer.of()
        .execute(new HeadersView(values.ofHeaders(SgfRoot.of(record, target.encoding()))), out);
    SgfView view = new SgfView(record.root(), values, out);
    view.writeLines(view.endLine());
  }

  /** With the plain moves first, the JIT compiler has room to inline them, which gains a sixth. */
  private void writeLines(@Nullable Node from) throws IOException {
    Appendable moves = out.forGoMoves();
    for (Node first = from; first != null; first = endLine()) {
      boolean opensTree = line.last().childCount() != 1;
      if (opensTree) {
        openTrees.push(first);
      }
      line.begin(first, opensTree);
      LineStartRenderer.of().execute(line, moves);
    }
  }

  /** Returns the first node of the next line. */
  private @Nullable Node endLine() throws IOException {
    Node last = line.last();
    List<Node> closed = last.childCount() > 0 ? null : closeTrees();
    end.begin(line.endsInOtherNode() ? last : null, closed);
    LineEndRenderer.of().execute(end, out);
    return closed == null
        ? last.child(0)
        : closed.get(closed.size() - 1).nextSibling().orElse(null);
  }

  /** The end of a variation also ends the tree around it, unless another variation follows. */
  private List<Node> closeTrees() {
    List<Node> closed = new ArrayList<>();
    Node first;
    do {
      first = openTrees.pop();
      closed.add(first);
    } while (first.nextSibling().isEmpty() && !openTrees.isEmpty());
    return closed;
  }
}
