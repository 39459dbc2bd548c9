package io.github.kifukit.internal.read.pattern;

import java.util.List;

/**
 * A rectangle of a Go board, as it was drawn.
 *
 * @param rows of equal length, in the signs X, O, a dot for empty and ? for anything
 * @param top whether it lies on the board's top edge; likewise the other three
 */
public record Diagram(List<String> rows, boolean top, boolean bottom, boolean left, boolean right) {
  public int width() {
    return rows.get(0).length();
  }

  public int height() {
    return rows.size();
  }
}
