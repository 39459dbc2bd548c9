package io.github.kifukit.game;

/**
 * A position of shogi or Go.
 *
 * <p>Its keys are 64-bit hashes, for finding a position again whatever the order or the number of
 * the moves that led to it. A board that plays moves keeps them up move by move, once it has been
 * asked for one. Two different positions share a key about once in 2<sup>64</sup> pairs. Keys are
 * the same in every run, but may change with a release.
 */
public interface GamePosition {
  /** Returns the side that is expected to move. */
  Color sideToMove();

  /**
   * Returns the key. In shogi it covers the board, the hands and the side to move. In Go it covers
   * the size of the board and the stones alone, as the rule against repeated positions does.
   */
  long key();

  /**
   * Returns the least key over the board's symmetries: the mirror image in shogi, and all turns and
   * reflections in Go. Colors are not swapped.
   */
  long symmetricKey();
}
