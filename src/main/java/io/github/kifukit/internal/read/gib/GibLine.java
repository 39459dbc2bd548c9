package io.github.kifukit.internal.read.gib;

/** What a line of GIB says. Its commands have serial numbers, from 1 for the opening. */
sealed interface GibLine {
  enum Mark implements GibLine {
    BLANK,
    HEAD_START,
    HEAD_END,
    GAME_START,
    GAME_END,
    NO_MOVE,
    /** A line of numbers before the moves, which count the commands and the like. */
    NUMBERS,
    UNKNOWN
  }

  record Header(String key, String value, boolean isClosed) implements GibLine {}

  record Opening(int serial, int handicap, String remark) implements GibLine {}

  record Stone(int serial, int color, int x, int y, String remark) implements GibLine {}

  record Pass(int serial, String remark) implements GibLine {}
}
