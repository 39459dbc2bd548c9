package io.github.kifukit.book;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;

/**
 * Where a game starts. It is equal for games that fit into one tree.
 *
 * @param game the kind of game
 * @param position the key of the first position, in Go over all symmetries; else its set-up
 */
record Origin(String game, String position) {
  static Origin of(GameRecord game) {
    if (game.start() instanceof Start.Shogi shogi) {
      return new Origin("shogi", Long.toHexString(shogi.position().key()));
    } else if (game.start() instanceof Start.Go go) {
      return new Origin("Go", Long.toHexString(goBoard(game, go.size()).symmetricKey()));
    }
    return new Origin(
        game.start().toString(), game.info().get("SZ").orElse("") + BookMove.stones(node(game)));
  }

  /** Returns the node that sets up the start: the root, or one that some files have below it. */
  static Node node(GameRecord game) {
    for (Node node = game.root(); node.move().isEmpty(); node = node.child(0)) {
      if (Stones.hasSetup(node.properties())) {
        return node;
      } else if (node.childCount() != 1) {
        break;
      }
    }
    return game.root();
  }

  /** Returns the board before any move, even one in the root. */
  static GoBoard goBoard(GameRecord game, BoardSize size) {
    GoBoard board = new GoBoard(size, GoRules.JAPANESE);
    Stones.apply(node(game).properties(), board);
    return board;
  }
}
