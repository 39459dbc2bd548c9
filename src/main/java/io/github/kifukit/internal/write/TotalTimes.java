package io.github.kifukit.internal.write;

import java.util.Arrays;

/** Adds up each player's time along the line that is being written, for KIF and JKF. */
public final class TotalTimes {
  /** By move number, the seconds that the player of that move has used so far. */
  private long[] totals = new long[128];

  /**
   * Notes the time of a move, and returns its player's total. A variation replaces the moves that
   * had its numbers.
   */
  public long add(int moveNumber, long seconds) {
    if (moveNumber == totals.length) {
      totals = Arrays.copyOf(totals, 2 * moveNumber);
    }
    totals[moveNumber] = (moveNumber < 2 ? 0 : totals[moveNumber - 2]) + seconds;
    return totals[moveNumber];
  }
}
