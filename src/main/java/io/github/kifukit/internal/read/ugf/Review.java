package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds a review to a game: it lists the moves again as nodes, with variations and comments. */
final class Review {
  private final Board board;
  private final Notes notes;
  private final Problems problems;
  private final Map<Integer, Node> nodes = new HashMap<>();

  /** The nodes at which the open variations start. */
  private final Deque<Node> branches = new ArrayDeque<>();

  private Node current;

  Review(Board board, Notes notes, Problems problems) {
    this.board = board;
    this.notes = notes;
    this.problems = problems;
    current = board.game().root();
  }

  void read(List<ParsedLine<UgfLine>> nodeLines, List<ParsedLine<UgfLine>> commentLines) {
    nodeLines.forEach(line -> add(line.start(), line.value()));
    Node commented = null;
    boolean hasWarned = false;
    for (ParsedLine<UgfLine> line : commentLines) {
      if (line.value() instanceof UgfLine.ReviewComment comment) {
        // Without a list of nodes, node 1 is the root and the others follow the moves.
        commented =
            nodes.isEmpty()
                ? board.game().nodeOf(comment.id() - 1).orElse(null)
                : nodes.get(comment.id());
        hasWarned = false;
      } else if (commented != null) {
        notes.addLine(commented, line);
      } else if (!hasWarned && line.value() != UgfLine.Mark.BLANK) {
        problems.skip(line.start(), "skipped a comment on a node that the review does not have");
        hasWarned = true;
      }
    }
  }

  private void add(int offset, UgfLine item) {
    if (item instanceof UgfLine.ReviewNode node && node.color() <= 2) {
      if (node.color() != 0) {
        play(
            offset,
            board.moveAt(node.color() == 1 ? Color.BLACK : Color.WHITE, node.x(), node.y()));
      }
      nodes.put(node.id(), current);
    } else if (item == UgfLine.Mark.VARIATION) {
      branches.push(current);
      problems.refuseIfTooDeep(offset, branches.size());
    } else if (item == UgfLine.Mark.VARIATION_END && !branches.isEmpty()) {
      current = branches.pop();
    } else if (item == UgfLine.Mark.MALFORMED) {
      problems.error(Kind.UNREADABLE, offset, "cannot read this line; " + UgfLine.ADVICE);
    } else if (item != UgfLine.Mark.BLANK) {
      problems.skip(offset, "skipped a line of the review that is no move");
    }
  }

  /** Follows the game for as long as the review repeats it. */
  private void play(int offset, GoMove move) {
    if (current.childCount() > 0 && current.child(0).move().equals(Optional.of(move))) {
      current = current.child(0);
      return;
    }
    board.branchAt(current);
    current = board.game().transcript().play(offset, move);
  }
}
