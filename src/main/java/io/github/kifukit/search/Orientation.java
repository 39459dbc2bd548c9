package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.read.pattern.Diagram;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A Go diagram in one of its sixteen forms: turned or reflected, and perhaps in swapped colours.
 */
final class Orientation {
  /** The signs by the number of {@link GoChanges#stone}, and then that for anything. */
  private static final String SIGNS = ".XO?";

  static final int EMPTY = 0;
  static final int ANYTHING = 3;

  // The edges, as the middles of the sides of a board of three lines, so that they turn as points.
  private static final BoardSize COMPASS = BoardSize.square(3);
  private static final List<Point> TOP_BOTTOM_LEFT_RIGHT =
      List.of(new Point(1, 0), new Point(1, 2), new Point(0, 1), new Point(2, 1));

  final BoardSize size;
  private final Symmetry symmetry;
  final boolean swapsColors;

  /** What each point must hold, row by row. */
  private final int[] wanted;

  /** Whether it lies on each of {@link #TOP_BOTTOM_LEFT_RIGHT}. */
  private final boolean[] edges = new boolean[4];

  Orientation(Diagram diagram, Symmetry symmetry, boolean swapsColors) {
    BoardSize drawn = new BoardSize(diagram.width(), diagram.height());
    this.size = symmetry.apply(drawn);
    this.symmetry = symmetry;
    this.swapsColors = swapsColors;
    wanted = new int[size.columns() * size.rows()];
    for (int row = 0; row < drawn.rows(); row++) {
      for (int column = 0; column < drawn.columns(); column++) {
        int stone = SIGNS.indexOf(diagram.rows().get(row).charAt(column));
        Point point = symmetry.apply(new Point(column, row), drawn);
        wanted[point.row() * size.columns() + point.column()] =
            swapsColors && stone != EMPTY && stone != ANYTHING ? 3 - stone : stone;
      }
    }
    boolean[] drawnEdges = {diagram.top(), diagram.bottom(), diagram.left(), diagram.right()};
    for (int side = 0; side < edges.length; side++) {
      Point turned = symmetry.apply(TOP_BOTTOM_LEFT_RIGHT.get(side), COMPASS);
      edges[TOP_BOTTOM_LEFT_RIGHT.indexOf(turned)] = drawnEdges[side];
    }
  }

  /** Whether it has stones of that colour. */
  boolean has(Color color) {
    return Arrays.stream(wanted).anyMatch(each -> each == GoChanges.number(color));
  }

  boolean looksLike(Orientation other) {
    return size.equals(other.size)
        && Arrays.equals(wanted, other.wanted)
        && Arrays.equals(edges, other.edges);
  }

  /** Returns what a point must hold; outside the diagram that is anything. */
  int wantedAt(int column, int row) {
    return column < 0 || row < 0 || column >= size.columns() || row >= size.rows()
        ? ANYTHING
        : wanted[row * size.columns() + column];
  }

  /** Whether it lies within a board, and on just those edges that it has. */
  boolean fitsAt(int left, int top, BoardSize board) {
    return keeps(edges[0], top)
        && keeps(edges[1], board.rows() - top - size.rows())
        && keeps(edges[2], left)
        && keeps(edges[3], board.columns() - left - size.columns());
  }

  private static boolean keeps(boolean edge, int linesBeyond) {
    return edge ? linesBeyond == 0 : linesBeyond > 0;
  }

  /** Takes a move at a point of this form back to the diagram as it was drawn. */
  GoMove asDrawn(Color color, Optional<Point> point) {
    Color drawn = swapsColors ? color.opponent() : color;
    return point.map(own -> GoMove.of(drawn, asDrawn(own))).orElse(GoMove.pass(drawn));
  }

  Point asDrawn(Point point) {
    return symmetry.inverse().apply(point, size);
  }
}
