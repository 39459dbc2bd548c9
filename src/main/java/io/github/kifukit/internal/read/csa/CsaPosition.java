package io.github.kifukit.internal.read.csa;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionBuilder;
import io.github.kifukit.shogi.Square;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Collects the statements that set up the start of a CSA game. Each throws what is wrong with it.
 */
final class CsaPosition {
  private final BitSet ranks = new BitSet();
  private @Nullable PositionBuilder position;
  private @Nullable Color holdsTheRest;
  private @Nullable Color sideToMove;

  boolean isGiven() {
    return position != null;
  }

  private PositionBuilder position() {
    if (position == null) {
      position = Position.builder();
    }
    return position;
  }

  void add(Statement.EvenStart start) {
    position = Position.initial().toBuilder();
    for (Statement.Placed removed : start.removed()) {
      Square square = Statement.square(removed.square());
      Piece piece = position.pieceAt(square).orElse(null);
      if (piece == null || piece.type() != typeOf(removed)) {
        throw new IllegalArgumentException(
            "there is no " + typeOf(removed) + " on " + square + " to remove");
      }
      position.put(square, null);
    }
  }

  void add(Statement.Row row) {
    if (row.cells().size() != 9) {
      throw new IllegalArgumentException(
          "rank " + row.rank() + " has " + row.cells().size() + " squares, not 9");
    }
    ranks.set(row.rank());
    for (int i = 0; i < 9; i++) {
      position().put(Square.of(9 - i, row.rank()), row.cells().get(i));
    }
  }

  void add(Statement.Placement placement) {
    Color owner = placement.owner();
    for (Statement.Placed piece : placement.pieces()) {
      if (piece.square() != Statement.HAND) {
        position().put(Statement.square(piece.square()), Piece.of(owner, typeOf(piece)));
      } else if (piece.type() == null) {
        holdsTheRest = owner;
      } else {
        position().addToHand(owner, piece.type(), 1);
      }
    }
  }

  private static PieceType typeOf(Statement.Placed piece) {
    if (piece.type() == null) {
      throw new IllegalArgumentException("AL is no piece; only 00AL puts all the rest in a hand");
    }
    return piece.type();
  }

  void sideToMove(Color color) {
    sideToMove = color;
  }

  /** Without a line for it, the side to move is the one that makes the first move. */
  Position build(Color firstMover) {
    if (!ranks.isEmpty() && ranks.cardinality() < 9) {
      throw new IllegalArgumentException("the position lacks rank P" + ranks.nextClearBit(1));
    }
    PositionBuilder start = position != null ? position : Position.initial().toBuilder();
    if (holdsTheRest != null) {
      start.addRestToHand(holdsTheRest);
    }
    return start.sideToMove(sideToMove != null ? sideToMove : firstMover).build();
  }
}
