package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position that moves are played on and taken back from. Not thread-safe. */
public final class Board extends PositionView {
  private final int firstMoveNumber;
  private Color sideToMove;
  // Most boards play only an engine's line.
  private ShogiMove[] moves = new ShogiMove[32];
  private byte[] captures = new byte[moves.length];
  private int played;

  /** Made when a key is first asked for, and kept up from then on. */
  private @Nullable PieceKeys keys;

  /** Sets up a board like {@code start}, with no moves to take back. */
  public Board(PositionView start) {
    super(new Placement(start.placement), start.hands);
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
    return new Position(new Placement(placement), hands, sideToMove, moveNumber());
  }

  @Override
  PieceKeys keys() {
    if (keys == null) {
      keys = super.keys();
    }
    return keys;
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
    int to = move.target;
    moves[played] = move;
    captures[played++] = cells[to];
    if (keys != null) {
      keys.play(move, cells[to], 1);
    }
    if (move.isDrop()) {
      hands[move.piece().code]--;
    } else {
      placement.put(move.origin, Piece.EMPTY);
      countCapture(cells[to], 1);
    }
    placement.put(to, move.pieceAfter().code);
    sideToMove = sideToMove.opponent();
  }

  /** Takes back the last move. */
  public void undo() {
    if (played == 0) {
      throw new IllegalStateException("no move to take back");
    }
    sideToMove = sideToMove.opponent();
    ShogiMove move = moves[--played];
    int to = move.target;
    placement.put(to, captures[played]);
    if (keys != null) {
      keys.play(move, cells[to], -1);
    }
    if (move.isDrop()) {
      hands[move.piece().code]++;
    } else {
      placement.put(move.origin, move.piece().code);
      countCapture(cells[to], -1);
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

  private void countCapture(int code, int change) {
    int held = Piece.heldAfterCapture(code);
    hands[held] += change * Integer.signum(held);
  }
}
