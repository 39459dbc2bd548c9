package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.game.Color;
import org.jspecify.annotations.Nullable;

/** What a line of UGF says. Its x and y count from 1; the header says from which edge y does. */
sealed interface UgfLine {
  String ADVICE = "a move is written like QP,B1,1,0, and a node like NODE,2,1,17,16";

  enum Mark implements UgfLine {
    VARIATION,
    VARIATION_END,
    TEXT_END,
    FIGURE_END,
    BLANK,
    PLAIN,

    /** Begins like a move, a node or a mark, but is none. Only a comment may hold it. */
    MALFORMED
  }

  record Section(String name) implements UgfLine {}

  record Header(String key, String value) implements UgfLine {}

  /** A move, or with number 0 a stone that is set up. A pass may have no colour. */
  record Stone(int x, int y, @Nullable Color color, int number, int seconds) implements UgfLine {}

  /** The colour is 1 for black, 2 for white, and 0 for a node without a move. */
  record ReviewNode(int id, int color, int x, int y) implements UgfLine {}

  /** Starts the comment of a review's node. */
  record ReviewComment(int id) implements UgfLine {}

  /** Starts the comment of a move, or without one that of the figure around it. */
  record TextStart(@Nullable Integer move) implements UgfLine {}

  record FigureStart(String title) implements UgfLine {}

  record Label(int x, int y, String text) implements UgfLine {}
}
