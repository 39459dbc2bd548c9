package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.game.Color;

/** What a line of NGF says. */
sealed interface NgfLine {
  /** Columns and rows count from 0 at the top left. */
  record Stone(int number, Color color, int column, int row) implements NgfLine {}

  record Comment(int move, String text, boolean isClosed) implements NgfLine {}

  /** A header, or an empty line. */
  record Words(String text) implements NgfLine {}
}
