package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.game.Color;

/** What a line of NGF says. */
sealed interface Item {
  /** Columns and rows count from 0 at the top left. */
  record Stone(int number, Color color, int column, int row) implements Item {}

  record Comment(int move, String text, boolean isClosed) implements Item {}

  /** A header, or an empty line. */
  record Words(String text) implements Item {}
}
