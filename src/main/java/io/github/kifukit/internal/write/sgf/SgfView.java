package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.internal.write.Views;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record as SGF, which has rows of nodes in the order of the walk. The game and each variation in
 * it are a tree, which stands in parentheses.
 */
@JStache(path = "write/sgf/sgf")
public final class SgfView {
  private static final int MOVES_IN_ROW = 12;

  /**
   * A line of the file.
   *
   * @param plainMoves nodes that are a Go move and nothing else, such as B[pd]
   * @param node any other node, which ends its row
   * @param closedTrees an element for each tree that ends with this row
   */
  record Row(
      boolean opensTree,
      List<String> plainMoves,
      @Nullable NodeView node,
      @Nullable List<Boolean> closedTrees) {}

  /** Only the root has headers. */
  record NodeView(
      @Nullable Iterable<Values.Value> headers,
      String goMove,
      Iterable<Values.Value> values,
      @Nullable String comment) {}

  private final Values values;
  private final List<Header> headers;

  /** Has entered the first node of the next row. */
  private final Walk walk;

  private int openTrees;
  private boolean isDone;

  private SgfView(GameRecord record, Target target) {
    target.loseIf(FileComments.areIn(record), Loss.FILE_COMMENTS);
    values = new Values(target.encoding());
    headers = SgfRoot.of(record, target.encoding());
    walk = record.walk();
    walk.step();
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    SgfViewRenderer.of().execute(new SgfView(record, target), out);
  }

  Iterable<Row> rows() {
    return Views.of(() -> !isDone, this::nextRow);
  }

  /** A row also ends when it is full, and where the game branches or ends. */
  private Row nextRow() {
    boolean opensTree = startsTree(walk.node());
    openTrees += opensTree ? 1 : 0;
    List<String> moves = new ArrayList<>(MOVES_IN_ROW);
    for (GoMove move; (move = plainMoveOf(walk.node())) != null; walk.step()) {
      moves.add(move.notation());
      if (moves.size() == MOVES_IN_ROW || walk.node().childCount() != 1) {
        return new Row(opensTree, moves, null, stepToNextRow());
      }
    }
    return new Row(opensTree, moves, viewOf(walk.node()), stepToNextRow());
  }

  private @Nullable GoMove plainMoveOf(Node node) {
    boolean isPlain = walk.depth() > 0 && !node.isAnnotated() && node.time().isEmpty();
    return isPlain ? node.goMove().orElse(null) : null;
  }

  private NodeView viewOf(Node node) {
    SgfNode sgf = SgfNode.of(node);
    GoMove move = sgf.goMove();
    return new NodeView(
        walk.depth() == 0 ? values.ofHeaders(headers) : null,
        move == null ? "" : move.notation(),
        values.ofProperties(sgf.properties()),
        sgf.comment() == null ? null : values.escape("C", sgf.comment()));
  }

  /** Returns the trees that end on the way, or null if the line of play goes on. */
  private @Nullable List<Boolean> stepToNextRow() {
    isDone = !walk.hasNext();
    int closed = isDone ? openTrees : 0;
    while (!isDone && walk.step() && !walk.isEntering()) {
      closed += startsTree(walk.node()) ? 1 : 0;
    }
    openTrees -= closed;
    return closed == 0 ? null : Collections.nCopies(closed, true);
  }

  private static boolean startsTree(Node node) {
    Node parent = node.parent().orElse(null);
    return parent == null || parent.childCount() > 1;
  }
}
