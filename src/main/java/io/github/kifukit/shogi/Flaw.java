package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.List;

/**
 * A reason why no legal game can reach a position. Missing pieces and kings are none, since
 * handicaps and problems leave them out.
 *
 * @param kind the rule that is broken
 * @param reason the fact in words, such as "black has two pawns on file 5"
 */
public record Flaw(Kind kind, String reason) {
  /** The rules that a position can break. */
  public enum Kind {
    /** A side has two unpromoted pawns on one file. */
    TWO_PAWNS,
    /** A pawn, lance or knight stands where it can never move. */
    DEAD_PIECE,
    /** There are more pieces of a kind than a set has. */
    TOO_MANY_PIECES,
    /** The side to move could take the other's king. */
    WAITING_SIDE_IN_CHECK
  }

  /** Returns all that is impossible in a position. */
  public static List<Flaw> allIn(PositionView position) {
    List<Flaw> flaws = new ArrayList<>();
    int[][] pawns = new int[2][10];
    for (Square square : Square.all()) {
      Piece piece = position.occupant(square);
      if (piece == null) {
        continue;
      }
      if (piece.type() == PieceType.PAWN && ++pawns[piece.color().ordinal()][square.file()] == 2) {
        flaws.add(
            new Flaw(Kind.TWO_PAWNS, piece.color() + " has two pawns on file " + square.file()));
      }
      if (Rules.isDead(piece, square.cell)) {
        flaws.add(new Flaw(Kind.DEAD_PIECE, "the " + piece + " on " + square + " can never move"));
      }
    }
    for (PieceType type : PieceType.IN_HAND) {
      int count = position.count(type);
      if (count > type.inSet()) {
        flaws.add(
            new Flaw(
                Kind.TOO_MANY_PIECES,
                "there are " + count + " " + type + "s, and a set has " + type.inSet()));
      }
    }
    Color waiting = position.sideToMove().opponent();
    if (position.inCheck(waiting)) {
      flaws.add(
          new Flaw(
              Kind.WAITING_SIDE_IN_CHECK,
              waiting + " is in check, but it is " + position.sideToMove() + "'s turn"));
    }
    return List.copyOf(flaws);
  }
}
