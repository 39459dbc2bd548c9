package io.github.kifukit.shogi;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for an answer to a check that is more than a futile block (無駄合). A block is futile if the
 * attacker can take it with check, and the defender again has only futile blocks.
 */
final class Defences {
  /** Real positions need a few dozen. Past this many, a block counts as futile. */
  private static final int MOST_POSITIONS = 500;

  private final Board board;

  /** By the board alone: which piece was dropped and taken makes no difference to the mate. */
  private final Map<ByteBuffer, Boolean> mates = new HashMap<>();

  Defences(PositionView position) {
    board = new Board(position);
  }

  Optional<ShogiMove> first() {
    return board.legalMoves().stream().filter(answer -> !isFutileBlock(answer)).findFirst();
  }

  private boolean isFutileBlock(ShogiMove answer) {
    if (answer.piece().type() == PieceType.KING || board.occupant(answer.to()) != null) {
      return false;
    }
    board.play(answer);
    boolean isFutile =
        Rules.boardMoves(board).stream()
            .anyMatch(move -> move.target == answer.target && mates(move));
    board.undo();
    return isFutile;
  }

  private boolean mates(ShogiMove capture) {
    board.play(capture);
    ByteBuffer cells = ByteBuffer.wrap(board.cells.clone());
    Boolean isMate = mates.get(cells);
    if (isMate == null) {
      isMate = board.inCheck() && (mates.size() >= MOST_POSITIONS || first().isEmpty());
      mates.put(cells, isMate);
    }
    board.undo();
    return isMate;
  }
}
