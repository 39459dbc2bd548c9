package io.github.kifukit.opening;

import java.util.Locale;

/**
 * A strategy that one side played, or a castle that it built.
 *
 * @param name such as 高美濃囲い
 * @param english such as High Mino
 * @param kind which of the two it is
 * @param family such as 美濃; its own name if it belongs to no other
 * @param atMove the number of the move after which it first stood
 */
public record Formation(String name, String english, Kind kind, String family, int atMove) {
  /** The kinds of formation. */
  public enum Kind {
    /** A plan of play, such as 四間飛車, 棒銀 or 三連星. */
    STRATEGY,
    /** A shelter for the king in shogi. */
    CASTLE;

    /** Returns the name in lower case. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
