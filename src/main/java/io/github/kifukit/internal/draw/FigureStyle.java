package io.github.kifukit.internal.draw;

import io.github.kifukit.property.Remarks;

/**
 * What a figure of Go shows, as the flags of SGF's {@code FG} ask.
 *
 * @param listsMoves whether a move that no stone shows becomes a note
 * @param keepsCaptured whether captured stones stay on the board, as in books
 */
public record FigureStyle(
    boolean hasCoordinates,
    boolean hasName,
    boolean listsMoves,
    boolean keepsCaptured,
    boolean hasStarPoints) {
  public static final FigureStyle USUAL = new FigureStyle(true, true, true, true, true);

  private static final int NO_COORDINATES = 0x1;
  private static final int NO_NAME = 0x2;
  private static final int NO_LIST_OF_MOVES = 0x4;
  private static final int NO_REMOVAL_OF_CAPTURED = 0x100;
  private static final int NO_STAR_POINTS = 0x200;
  private static final int IGNORE_FLAGS = 0x8000;

  public static FigureStyle of(Remarks.Figure asked) {
    int flags = asked.flags().orElse(IGNORE_FLAGS);
    return (flags & IGNORE_FLAGS) != 0
        ? USUAL
        : new FigureStyle(
            (flags & NO_COORDINATES) == 0,
            (flags & NO_NAME) == 0,
            (flags & NO_LIST_OF_MOVES) == 0,
            (flags & NO_REMOVAL_OF_CAPTURED) != 0,
            (flags & NO_STAR_POINTS) == 0);
  }
}
