package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position that moves are played on and taken back from. Not thread-safe. */
public final class Board extends PositionView {
  private final int firstMoveNumber;
  private Color sideToMove;
  private ShogiMove[] moves = new ShogiMove[128];
  private byte[] captures = new byte[moves.length];
  private int played;

  /** The move that was last found to leave its king safe in this position. */
  private @Nullable ShogiMove foundSafe;

  /** How many of the latest moves were found so before they were played. */
  private int safeMoves;

  /** Made when a key is first asked for, and kept up from then on. */
  private @Nullable PieceKeys keys;

  /** Sets up a board like {@code start}, with no moves to take back. */
  public Board(PositionView start) {
    super(start.cells, start.hands, start.kings);
    sideToMove = start.sideToMove();
    firstMoveNumber = start.moveNumber();
  }

  @Override
  public Color sideToMove() {
    return sideToMove;
  }

  @Override
  public int moveNumber() {
    return firstMoveNumber + played;
  }

  @Override
  public Position position() {
    return new Position(cells, hands, kings, sideToMove, moveNumber());
  }

  @Override
  PieceKeys keys() {
    if (keys == null) {
      keys = super.keys();
    }
    return keys;
  }

  /**
   * A king that was safe two moves ago can only be attacked by way of the last move's squares.
   * Looking only there gains a seventh of reading CSA.
   */
  @Override
  boolean exposesKing(ShogiMove move) {
    int doubts = Geometry.ALL_DIRECTIONS;
    if (safeMoves >= 2 && move.color() == sideToMove) {
      ShogiMove last = moves[played - 1];
      int king = kings[sideToMove.ordinal()];
      doubts = Geometry.direction(last.origin, king) | Geometry.direction(last.target, king);
    }
    boolean exposes = Rules.exposesKing(this, move, doubts);
    foundSafe = exposes ? null : move;
    return exposes;
  }

  /**
   * Plays a move, even one that breaks a rule: real games end in those.
   *
   * @throws IllegalArgumentException if the move cannot be carried out
   */
  public void play(ShogiMove move) {
    String obstacle = Rules.obstacle(this, move);
    if (obstacle != null) {
      throw new IllegalArgumentException(obstacle);
    }
    if (played == moves.length) {
      moves = Arrays.copyOf(moves, played * 2);
      captures = Arrays.copyOf(captures, played * 2);
    }
    safeMoves = move.equals(foundSafe) ? safeMoves + 1 : 0;
    foundSafe = null;
    int to = move.target;
    moves[played] = move;
    captures[played++] = cells[to];
    if (keys != null) {
      keys.play(move, cells[to], 1);
    }
    if (move.isDrop()) {
      hands[move.piece().code]--;
    } else {
      cells[move.origin] = Piece.EMPTY;
      countCapture(cells[to], 1, 0);
    }
    place(move.pieceAfter(), to);
    sideToMove = sideToMove.opponent();
  }

  /** Takes back the last move. */
  public void undo() {
    if (played == 0) {
      throw new IllegalStateException("no move to take back");
    }
    sideToMove = sideToMove.opponent();
    safeMoves = 0;
    foundSafe = null;
    ShogiMove move = moves[--played];
    int to = move.target;
    cells[to] = captures[played];
    if (keys != null) {
      keys.play(move, cells[to], -1);
    }
    if (move.isDrop()) {
      hands[move.piece().code]++;
    } else {
      place(move.piece(), move.origin);
      countCapture(cells[to], -1, to);
    }
  }

  /** Returns what the rules say of this position, given the moves that were played on the board. */
  public Verdicts verdicts() {
    List<ShogiMove> line = List.of(Arrays.copyOf(moves, played));
    line.forEach(move -> undo());
    Position start = position();
    line.forEach(this::play);
    return Verdicts.after(start, line);
  }

  private void place(Piece piece, int cell) {
    cells[cell] = piece.code;
    if (piece.type() == PieceType.KING) {
      kings[piece.color().ordinal()] = cell;
    }
  }

  /** A king, taken after an overlooked check, leaves the game instead of going to a hand. */
  private void countCapture(int code, int change, int kingCell) {
    Piece captured = Piece.ofCode(code);
    if (captured == null) {
      return;
    }
    if (captured.type() == PieceType.KING) {
      kings[captured.color().ordinal()] = kingCell;
    } else {
      hands[Piece.code(sideToMove, captured.type().unpromoted())] += change;
    }
  }
}
