package io.github.kifukit.export;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Packing;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The files from which shogi engines learn: rows of one length, little-endian, with no header. */
public enum TrainingFormat {
  /** The HuffmanCodedPosAndEval of Apery and dlshogi. */
  HCPE(Packing.HCP, 38),

  /** YaneuraOu's PackedSfenValue. */
  PSV(Packing.PACKED_SFEN, 40);

  private static final int LAST_MOVE_NUMBER = 0xFFFF;

  private final Packing packing;
  private final int rowBytes;

  TrainingFormat(Packing packing, int rowBytes) {
    this.packing = packing;
    this.rowBytes = rowBytes;
  }

  /** Returns how a row's position and move are packed. */
  public Packing packing() {
    return packing;
  }

  /** Returns the length of a row. */
  public int rowBytes() {
    return rowBytes;
  }

  /**
   * Adds a row, or else throws {@link IllegalArgumentException} and adds nothing.
   *
   * @param score in the mover's view
   * @param winner null for a draw
   */
  void put(
      ByteBuffer rows, PositionView position, ShogiMove move, short score, @Nullable Color winner) {
    if (this == PSV && position.moveNumber() > LAST_MOVE_NUMBER) {
      throw new IllegalArgumentException("the move number does not fit 16 bits");
    }
    rows.put(packing.pack(position)).putShort(score).putShort((short) packing.pack(move));
    if (this == PSV) {
      rows.putShort((short) position.moveNumber());
      rows.put((byte) (winner == null ? 0 : winner == move.color() ? 1 : -1));
    } else {
      rows.put((byte) (winner == null ? 0 : winner == Color.BLACK ? 1 : 2));
    }
    rows.put((byte) 0);
  }
}
