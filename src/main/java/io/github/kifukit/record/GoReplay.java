package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Violation;
import io.github.kifukit.internal.property.Drawings;
import io.github.kifukit.internal.property.Inherited;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Markup;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a Go board in step with a path through the tree. */
final class GoReplay {
  /**
   * What the board does not know of a node on the path. Few nodes break a rule or change the
   * inherited markup, and only those get an entry.
   */
  private record Special(
      Node node, @Nullable Violation violation, Inherited inherited, @Nullable Special above) {}

  private final GameInfo info;
  private final GoBoard board;
  private @Nullable Special nearest;

  GoReplay(BoardSize size, GameInfo info) {
    this.info = info;
    board = new GoBoard(size, info.rules().orElse(GoRules.JAPANESE));
    board.addCaptured(Color.WHITE, info.extraPrisoners(Color.BLACK));
    board.addCaptured(Color.BLACK, info.extraPrisoners(Color.WHITE));
  }

  GoBoard board() {
    return board;
  }

  /** Goes down to a child of the node that was entered last. */
  void enter(Node node) {
    if (node.parent == null) {
      board.sideToMove(firstPlayer(node));
    }
    board.checkpoint();
    Inherited before = inherited();
    Inherited after = before;
    if (node.isAnnotated()) {
      // Old files mix set-up and a move in one node; the set-up comes first.
      Stones.apply(node.properties(), board);
      after = before.after(node.properties());
    }
    Violation violation = node.move instanceof GoMove move ? board.play(move).orElse(null) : null;
    // The two are nearly always one object, and a record's own equals is slow to link.
    if (violation != null || !Objects.equals(after, before)) {
      nearest = new Special(node, violation, after, nearest);
    }
  }

  /** Without PL or a handicap, only the first move shows whose turn it is at the start. */
  private Color firstPlayer(Node root) {
    Node first = root;
    while (first.move == null && !first.children().isEmpty()) {
      first = first.children().get(0);
    }
    boolean isWhite =
        info.handicapStones().orElse(0) >= 2
            || (first.move != null && first.move.color() == Color.WHITE);
    return info.firstPlayer().orElse(isWhite ? Color.WHITE : Color.BLACK);
  }

  /** Goes up from the node that was entered last. */
  void leave(Node node) {
    board.undo();
    if (nearest != null && nearest.node == node) {
      nearest = nearest.above;
    }
  }

  private Inherited inherited() {
    return nearest == null ? Inherited.NONE : nearest.inherited;
  }

  /** Returns the rule that the node entered last breaks. */
  Optional<Violation> violation(Node node) {
    return Optional.ofNullable(nearest != null && nearest.node == node ? nearest.violation : null);
  }

  /** Returns the markup of the node entered last. */
  Markup markup(Node node) {
    return Drawings.read(
        node.properties(), inherited(), board, info.dialect().hasViewsByCorners(info));
  }
}
