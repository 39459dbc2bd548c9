package io.github.kifukit.record;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.shogi.Position;
import java.io.Serializable;

/** Which game a record is of, and where it starts. */
public sealed interface Start extends Serializable {
  /** Returns how many moves were played before it: 0, unless a shogi diagram has a move number. */
  default int movesBefore() {
    return this instanceof Shogi game ? game.position.moveNumber() - 1 : 0;
  }

  /**
   * A game of shogi.
   *
   * @param position the position before the first move
   */
  record Shogi(Position position) implements Start {}

  /**
   * A game of Go. Handicap stones are the set-up of the root node.
   *
   * @param size the size of the board
   */
  record Go(BoardSize size) implements Start {}

  /**
   * Another game, whose moves are kept as plain text.
   *
   * @param game its number in SGF, such as 11 for Hex
   */
  record Other(int game) implements Start {
    /** Checks that the number is not that of Go or shogi. */
    public Other {
      if (game < 2 || game == 8) {
        throw new IllegalArgumentException(game + " is not the number of another game");
      }
    }
  }
}
