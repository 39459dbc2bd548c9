package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stone played, or a pass. */
@SuppressWarnings("serial") // Another object is written in its place.
public final class GoMove implements Move {
  private static final int POINTS = Point.MAX_LINES * Point.MAX_LINES;

  /** Records share their moves. Filled on demand; a race only makes an equal, immutable twin. */
  private static final @Nullable GoMove[] SHARED = new GoMove[2 * POINTS];

  private static final GoMove BLACK_PASS = new GoMove(Color.BLACK, null);
  private static final GoMove WHITE_PASS = new GoMove(Color.WHITE, null);

  private final Color color;
  private final Optional<Point> point;
  private final String notation;

  private GoMove(Color color, @Nullable Point point) {
    this.color = color;
    this.point = Optional.ofNullable(point);
    this.notation = color.letter() + "[" + (point == null ? "" : point) + "]";
  }

  /** Returns the move of a side at a point. */
  public static GoMove of(Color color, Point point) {
    int index = color.ordinal() * POINTS + point.row() * Point.MAX_LINES + point.column();
    GoMove move = SHARED[index];
    if (move == null) {
      move = new GoMove(color, new Point(point.column(), point.row()));
      SHARED[index] = move;
    }
    return move;
  }

  /** Returns the move of a side at a point given in letters, such as {@code pd}. */
  public static GoMove of(Color color, String point) {
    return of(color, Point.of(point));
  }

  /** Returns the pass of a side. */
  public static GoMove pass(Color color) {
    return color == Color.BLACK ? BLACK_PASS : WHITE_PASS;
  }

  @Override
  public Color color() {
    return color;
  }

  /** Returns where the stone goes; empty for a pass. */
  public Optional<Point> point() {
    return point;
  }

  /** Returns {@code B[pd]}, or {@code W[]} for a pass. */
  @Override
  public String notation() {
    return notation;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GoMove that && notation.equals(that.notation);
  }

  @Override
  public int hashCode() {
    return notation.hashCode();
  }

  @Override
  public String toString() {
    return notation;
  }

  private Object writeReplace() {
    return new Serial(color, point.orElse(null));
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }

  private record Serial(Color color, @Nullable Point point) implements Serializable {
    private Object readResolve() {
      return point == null ? pass(color) : of(color, point);
    }
  }
}
