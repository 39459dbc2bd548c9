package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable Go position: stones, prisoners, the side to move and any ko. */
public final class GoPosition {
  private final BoardSize size;
  private final int[] state;

  GoPosition(BoardSize size, int[] state) {
    this.size = size;
    this.state = state.clone();
  }

  /** Returns the size of the board. */
  public BoardSize size() {
    return size;
  }

  /** Returns the color of the stone on a point, or null if there is none. */
  public @Nullable Color stoneAt(Point point) {
    return size.contains(point) ? GoBoard.color(state[GoBoard.cell(size, point)]) : null;
  }

  /** Returns how many of the opponent's stones a side has taken, with those granted beforehand. */
  public int capturedBy(Color color) {
    return state[GoBoard.CAPTURED + color.ordinal()];
  }

  /** Returns the side that is expected to move. */
  public Color sideToMove() {
    return Color.values()[state[GoBoard.TO_MOVE]];
  }

  /** Returns the point where the side to move may not retake a ko. */
  public Optional<Point> ko() {
    int cell = state[GoBoard.KO];
    return cell == 0 ? Optional.empty() : Optional.of(GoBoard.point(size, cell));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GoPosition that
        && size.equals(that.size)
        && Arrays.equals(state, that.state);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(state);
  }

  /** Returns a line for each row, with X for black, O for white and a dot for an empty point. */
  @Override
  public String toString() {
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < size.rows(); row++) {
      for (int column = 0; column < size.columns(); column++) {
        rows.append(".XO".charAt(state[GoBoard.cell(size, new Point(column, row))]));
      }
      rows.append('\n');
    }
    return rows.toString();
  }
}
