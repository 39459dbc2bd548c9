package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.SplittableRandom;

/**
 * The Zobrist key of a shogi position, and that of its mirror image. Every piece has a random
 * number for each square and one for the hand, and a key is the sum of those in the position.
 */
final class PieceKeys {
  private static final long[] NUMBERS = new long[Piece.WALL * Square.CELLS];
  private static final int[] MIRRORED = new int[Square.CELLS];
  private static final long WHITE_TO_MOVE;

  static {
    SplittableRandom random = new SplittableRandom(9);
    // The numbers of an empty cell stay 0.
    for (int i = Square.CELLS; i < NUMBERS.length; i++) {
      NUMBERS[i] = random.nextLong();
    }
    WHITE_TO_MOVE = random.nextLong();
    for (Square square : Square.all()) {
      MIRRORED[square.cell] = Square.of(10 - square.file(), square.rank()).cell;
    }
  }

  private long plain;
  private long mirrored;

  PieceKeys(PositionView position) {
    for (Square square : Square.all()) {
      add(position.cells[square.cell], square.cell, 1);
    }
    for (int code = 0; code < position.hands.length; code++) {
      add(code, Square.HAND, position.hands[code]);
    }
  }

  /** Follows a move that takes what {@code captured} holds; a sign of -1 takes the move back. */
  void play(ShogiMove move, int captured, int sign) {
    add(move.piece().code, move.origin, -sign);
    add(move.pieceAfter().code, move.target, sign);
    add(captured, move.target, -sign);
    add(Piece.heldAfterCapture(captured), Square.HAND, sign);
  }

  private void add(int code, int cell, int count) {
    plain += count * NUMBERS[code * Square.CELLS + cell];
    mirrored += count * NUMBERS[code * Square.CELLS + MIRRORED[cell]];
  }

  long key(Color sideToMove) {
    return plain + turn(sideToMove);
  }

  long least(Color sideToMove) {
    return Math.min(key(sideToMove), mirrored + turn(sideToMove));
  }

  private static long turn(Color sideToMove) {
    return sideToMove == Color.WHITE ? WHITE_TO_MOVE : 0;
  }
}
