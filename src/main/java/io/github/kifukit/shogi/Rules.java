package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which moves are possible, and which of those are legal. */
final class Rules {
  private Rules() {}

  static @Nullable String obstacle(PositionView position, ShogiMove move) {
    Piece piece = move.piece();
    Square from = move.from;
    if (piece.color() != position.sideToMove()) {
      return "it is " + position.sideToMove() + "'s turn";
    }
    if (from == null
        ? position.hands[piece.code] == 0
        : position.cells[move.origin] != piece.code) {
      return absence(position, piece, from);
    }
    Piece occupant = position.occupant(move.to());
    if (occupant != null && (from == null || occupant.color() == piece.color())) {
      return "a " + occupant + " already stands on " + move.to();
    }
    if (move.promotes() && (from == null || !piece.type().canPromote())) {
      return "a " + (from == null ? "dropped piece" : piece.type()) + " cannot promote";
    }
    return null;
  }

  private static String absence(PositionView position, Piece piece, @Nullable Square from) {
    if (from == null) {
      return piece.color() + " has no " + piece.type() + " in hand";
    }
    Piece found = position.occupant(from);
    return "no " + piece + " on " + from + (found == null ? "" : ", where a " + found + " stands");
  }

  static @Nullable Violation foul(PositionView position, ShogiMove move) {
    boolean dropsPawn = move.isDrop() && move.piece().type() == PieceType.PAWN;
    if (!move.isDrop() && !position.placement.reaches(move.piece(), move.origin, move.target)) {
      return Violation.WRONG_WAY;
    }
    if (move.promotes() && !move.mayPromote()) {
      return Violation.PROMOTION_OUTSIDE_ZONE;
    }
    if (!move.promotes() && isDead(move.piece(), move.target)) {
      return Violation.DEAD_PIECE;
    }
    if (dropsPawn && fileHolds(position, move.piece(), move.to().file())) {
      return Violation.TWO_PAWNS;
    }
    if (exposesKing(position, move)) {
      return Violation.KING_IN_CHECK;
    }
    return dropsPawn && pawnMates(position, move) ? Violation.PAWN_DROP_MATE : null;
  }

  static boolean isDead(Piece piece, int cell) {
    return (Geometry.STEPS[piece.code] & Geometry.WAYS_OUT[cell]) == 0;
  }

  private static boolean fileHolds(PositionView position, Piece piece, int file) {
    for (int cell = Square.of(file, 1).cell; position.cells[cell] != Piece.WALL; cell++) {
      if (position.cells[cell] == piece.code) {
        return true;
      }
    }
    return false;
  }

  private static boolean exposesKing(PositionView position, ShogiMove move) {
    int king =
        move.piece().type() == PieceType.KING ? move.target : position.placement.king(move.color());
    return position.placement.isAttacked(move.color(), king, move.origin, move.target);
  }

  private static boolean pawnMates(PositionView position, ShogiMove drop) {
    int ahead = drop.target + (drop.color() == Color.BLACK ? -1 : 1);
    if (ahead != position.placement.king(drop.color().opponent())) {
      return false;
    }
    Board board = new Board(position);
    board.play(drop);
    // The check comes from the next square, so only a capture or a step of the king answers it.
    // The search starts at the king, who nearly always has one. That gains 2% of reading KIF.
    List<Square> squares = Square.all();
    int king = squares.indexOf(Square.at(ahead));
    List<ShogiMove> answers = new ArrayList<>();
    for (int i = 0; answers.isEmpty() && i < squares.size(); i++) {
      addBoardMoves(board, squares.get((king + i) % squares.size()), answers);
    }
    return answers.isEmpty();
  }

  static List<ShogiMove> legalMoves(PositionView position) {
    List<ShogiMove> moves = new ArrayList<>();
    Color mover = position.sideToMove();
    for (Square square : Square.all()) {
      addBoardMoves(position, square, moves);
      for (PieceType type : PieceType.IN_HAND) {
        if (position.inHand(mover, type) > 0 && position.occupant(square) == null) {
          addIfLegal(position, ShogiMove.drop(Piece.of(mover, type), square), moves);
        }
      }
    }
    return moves;
  }

  /** Returns the legal moves that are no drops. */
  static List<ShogiMove> boardMoves(PositionView position) {
    List<ShogiMove> moves = new ArrayList<>();
    Square.all().forEach(square -> addBoardMoves(position, square, moves));
    return moves;
  }

  private static void addBoardMoves(PositionView position, Square from, List<ShogiMove> moves) {
    Piece piece = position.occupant(from);
    if (piece == null || piece.color() != position.sideToMove()) {
      return;
    }
    for (int left = Geometry.STEPS[piece.code]; left != 0; left &= left - 1) {
      int offset = Geometry.offset(left);
      boolean slides = (Geometry.SLIDES[piece.code] & left & -left) != 0;
      for (int cell = from.cell + offset; position.cells[cell] != Piece.WALL; cell += offset) {
        Piece occupant = Piece.ofCode(position.cells[cell]);
        if (occupant == null || occupant.color() != piece.color()) {
          ShogiMove plain = new ShogiMove(piece, from, Square.at(cell), false);
          addIfLegal(position, plain, moves);
          if (plain.mayPromote()) {
            addIfLegal(position, new ShogiMove(piece, from, plain.to(), true), moves);
          }
        }
        if (!slides || occupant != null) {
          break;
        }
      }
    }
  }

  private static void addIfLegal(PositionView position, ShogiMove move, List<ShogiMove> moves) {
    if (foul(position, move) == null) {
      moves.add(move);
    }
  }
}
