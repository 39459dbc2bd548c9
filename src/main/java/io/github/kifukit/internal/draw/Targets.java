package io.github.kifukit.internal.draw;

import java.util.List;

/**
 * Where a pointer finds the places of a picture without a caption: a box in the picture's units,
 * divided evenly among the columns and rows, which are listed from its top left.
 */
public record Targets(
    int left, int top, int width, int height, List<Integer> columns, List<Integer> rows) {

  public static Targets ofGo(Window window) {
    return of(window, GoPicture.MARGIN - GoPicture.CELL / 2, GoPicture.CELL, GoPicture.CELL);
  }

  public static Targets ofShogi(Window window) {
    return of(window, 0, ShogiPicture.CELL_WIDTH, ShogiPicture.CELL_HEIGHT);
  }

  private static Targets of(Window window, int corner, int across, int down) {
    return new Targets(
        corner,
        corner,
        window.width() * across,
        window.height() * down,
        window.columns(),
        window.rows());
  }
}
