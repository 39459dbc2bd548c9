package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which moves are possible, and which of those are legal. */
final class Rules {
  private Rules() {}

  static @Nullable String obstacle(Situation situation, ShogiMove move) {
    Piece piece = move.piece();
    Square from = move.from();
    if (piece.color() != situation.sideToMove()) {
      return "it is " + situation.sideToMove() + "'s turn";
    }
    if (from == null
        ? situation.hands[piece.code] == 0
        : situation.cells[from.cell] != piece.code) {
      return absence(situation, piece, from);
    }
    Piece occupant = situation.pieceAt(move.to());
    if (occupant != null && (from == null || occupant.color() == piece.color())) {
      return "a " + occupant + " already stands on " + move.to();
    }
    if (move.promotes() && (from == null || !piece.type().canPromote())) {
      return "a " + (from == null ? "dropped piece" : piece.type()) + " cannot promote";
    }
    return null;
  }

  private static String absence(Situation situation, Piece piece, @Nullable Square from) {
    if (from == null) {
      return piece.color() + " has no " + piece.type() + " in hand";
    }
    Piece found = situation.pieceAt(from);
    return "no " + piece + " on " + from + (found == null ? "" : ", where a " + found + " stands");
  }

  static @Nullable Foul foul(Situation situation, ShogiMove move) {
    Square from = move.from();
    boolean dropsPawn = from == null && move.piece().type() == PieceType.PAWN;
    if (from != null && !reaches(situation.cells, move.piece(), from, move.to())) {
      return Foul.WRONG_WAY;
    }
    if (move.promotes() && !move.mayPromote()) {
      return Foul.PROMOTION_OUTSIDE_ZONE;
    }
    if (!move.promotes() && isDead(move.piece(), move.to())) {
      return Foul.DEAD_PIECE;
    }
    if (dropsPawn && fileHolds(situation, move.piece(), move.to().file())) {
      return Foul.TWO_PAWNS;
    }
    if (exposesKing(situation, move)) {
      return Foul.KING_IN_CHECK;
    }
    return dropsPawn && pawnMates(situation, move) ? Foul.PAWN_DROP_MATE : null;
  }

  private static boolean reaches(byte[] cells, Piece piece, Square from, Square to) {
    int direction = Geometry.direction(from, to);
    if (direction < 0 || (Geometry.STEPS[piece.code] >> direction & 1) == 0) {
      return false;
    }
    boolean slides = (Geometry.SLIDES[piece.code] >> direction & 1) != 0;
    int cell = from.cell + Geometry.OFFSETS[direction];
    while (slides && cell != to.cell && cells[cell] == Piece.EMPTY) {
      cell += Geometry.OFFSETS[direction];
    }
    return cell == to.cell;
  }

  private static boolean isDead(Piece piece, Square square) {
    PieceType type = piece.type();
    int ranksNeeded =
        type == PieceType.KNIGHT ? 2 : type == PieceType.PAWN || type == PieceType.LANCE ? 1 : 0;
    return square.rankFor(piece.color()) <= ranksNeeded;
  }

  private static boolean fileHolds(Situation situation, Piece piece, int file) {
    for (int cell = Square.of(file, 1).cell; situation.cells[cell] != Piece.WALL; cell++) {
      if (situation.cells[cell] == piece.code) {
        return true;
      }
    }
    return false;
  }

  private static boolean exposesKing(Situation situation, ShogiMove move) {
    Square from = move.from();
    int to = move.to().cell;
    int king = move.piece().type() == PieceType.KING ? to : situation.kings[move.color().ordinal()];
    return isAttacked(
        situation.cells, king, move.color().opponent(), from == null ? 0 : from.cell, to);
  }

  /** Looks outwards from {@code target}, as if one cell were vacated and another blocked. */
  static boolean isAttacked(byte[] cells, int target, Color attacker, int vacated, int blocked) {
    if (target == 0) {
      return false;
    }
    int firstCode = Piece.code(attacker, PieceType.PAWN);
    int lastCode = Piece.code(attacker, PieceType.DRAGON);
    for (int direction = 0; direction < Geometry.OFFSETS.length; direction++) {
      int offset = Geometry.OFFSETS[direction];
      int cell = target - offset;
      int[] reach = Geometry.STEPS;
      while (direction < 8 && cell != blocked && (cells[cell] == Piece.EMPTY || cell == vacated)) {
        cell -= offset;
        reach = Geometry.SLIDES;
      }
      int code = cells[cell];
      if ((reach[code] >> direction & 1) != 0
          && code >= firstCode
          && code <= lastCode
          && cell != blocked) {
        return true;
      }
    }
    return false;
  }

  private static boolean pawnMates(Situation situation, ShogiMove drop) {
    int ahead = drop.to().cell + (drop.color() == Color.BLACK ? -1 : 1);
    if (ahead != situation.kings[drop.color().opponent().ordinal()]) {
      return false;
    }
    Board board = new Board(situation);
    board.play(drop);
    // The check comes from the next square, so only a capture or a step of the king answers it.
    for (Square from : Square.all()) {
      List<ShogiMove> answers = new ArrayList<>();
      addBoardMoves(board, from, answers);
      if (!answers.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  static List<ShogiMove> legalMoves(Situation situation) {
    List<ShogiMove> moves = new ArrayList<>();
    Color mover = situation.sideToMove();
    for (Square square : Square.all()) {
      addBoardMoves(situation, square, moves);
      for (PieceType type : PieceType.IN_HAND) {
        if (situation.inHand(mover, type) > 0 && situation.pieceAt(square) == null) {
          addIfLegal(situation, ShogiMove.drop(Piece.of(mover, type), square), moves);
        }
      }
    }
    return moves;
  }

  private static void addBoardMoves(Situation situation, Square from, List<ShogiMove> moves) {
    Piece piece = situation.pieceAt(from);
    if (piece == null || piece.color() != situation.sideToMove()) {
      return;
    }
    for (int left = Geometry.STEPS[piece.code]; left != 0; left &= left - 1) {
      int offset = Geometry.OFFSETS[Integer.numberOfTrailingZeros(left)];
      boolean slides = (Geometry.SLIDES[piece.code] & left & -left) != 0;
      for (int cell = from.cell + offset; situation.cells[cell] != Piece.WALL; cell += offset) {
        Piece occupant = Piece.ofCode(situation.cells[cell]);
        if (occupant == null || occupant.color() != piece.color()) {
          ShogiMove plain = new ShogiMove(piece, from, Square.at(cell), false);
          addIfLegal(situation, plain, moves);
          if (plain.mayPromote()) {
            addIfLegal(situation, new ShogiMove(piece, from, plain.to(), true), moves);
          }
        }
        if (!slides || occupant != null) {
          break;
        }
      }
    }
  }

  private static void addIfLegal(Situation situation, ShogiMove move, List<ShogiMove> moves) {
    if (foul(situation, move) == null) {
      moves.add(move);
    }
  }
}
