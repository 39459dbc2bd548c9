package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.read.server.ServerGame;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns UGF's coordinates into moves, and starts variations without disturbing the main line. */
final class Board {
  private final ServerGame game;
  private final boolean countsFromBottom;
  private final Map<Point, Color> setUp = new LinkedHashMap<>();

  Board(ServerGame game, boolean countsFromBottom) {
    this.game = game;
    this.countsFromBottom = countsFromBottom;
  }

  ServerGame game() {
    return game;
  }

  GoMove moveAt(Color color, int x, int y) {
    return game.moveAt(color, x - 1, countsFromBottom ? game.size().rows() - y : y - 1);
  }

  GoMove moveOf(UgfLine.Stone stone, Color mover) {
    return stone.color() == null ? GoMove.pass(mover) : moveAt(stone.color(), stone.x(), stone.y());
  }

  void setUp(Point point, Color color) {
    if (setUp.putIfAbsent(point, color) == null) {
      game.transcript().setUp(color, point);
    }
  }

  /** Returns the stones that stand on the board before the first move. */
  Map<Point, Color> firstStones() {
    return setUp;
  }

  /**
   * Takes the tree to a node, to add a variation there. After the last move, an empty node goes
   * first, so that the variation does not pass for the rest of the game.
   */
  @SuppressWarnings("ReferenceEquality") // It is the very node that counts.
  TreeBuilder branchAt(Node node) {
    TreeBuilder tree = game.transcript().tree();
    tree.goTo(node);
    if (node == game.last() && node.childCount() == 0) {
      tree.addEmpty();
      tree.back();
    }
    return tree;
  }
}
