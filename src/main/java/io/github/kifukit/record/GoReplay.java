package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Violation;
import io.github.kifukit.property.Property;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a Go board in step with a path through the tree. */
final class GoReplay {
  /** What holds at one node of the path. Dimming and the view last until a node replaces them. */
  private record Step(@Nullable Violation violation, List<String> dimmed, List<String> view) {}

  private final GoBoard board;
  private final Deque<Step> path = new ArrayDeque<>();

  GoReplay(BoardSize size, GameInfo info) {
    board = new GoBoard(size, info.rules().orElse(GoRules.JAPANESE));
    boolean handicap = info.handicapStones().orElse(0) >= 2;
    board.sideToMove(info.firstPlayer().orElse(handicap ? Color.WHITE : Color.BLACK));
    for (Color color : Color.values()) {
      board.addCaptured(color.opponent(), info.extraPrisoners(color));
    }
    path.push(new Step(null, List.of(), List.of()));
  }

  GoBoard board() {
    return board;
  }

  Optional<Violation> violation() {
    return Optional.ofNullable(path.getFirst().violation);
  }

  /** Returns the values of DD or VW that are in force. */
  List<String> inherited(String id) {
    return id.equals("DD") ? path.getFirst().dimmed : path.getFirst().view;
  }

  void enter(Node node) {
    board.checkpoint();
    // Old files mix set-up and a move in one node; the set-up comes first.
    if (!node.properties().isEmpty()) {
      node.setup().applyTo(board);
    }
    Violation violation = node.goMove().flatMap(board::play).orElse(null);
    path.push(new Step(violation, inForce(node, "DD"), inForce(node, "VW")));
  }

  private List<String> inForce(Node node, String id) {
    List<String> own = Property.valuesOf(node.properties(), id);
    return own.isEmpty() ? inherited(id) : own;
  }

  void leave() {
    board.undo();
    path.pop();
  }
}
