package io.github.kifukit.internal.match;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Go diagram that lies in a corner of a square board. X is the player, and O the opponent. */
public final class CornerStones implements Condition {

  private record Wanted(Point point, char sign) {}

  private final List<Wanted> points = new ArrayList<>();
  private final Map<BoardSize, Wanted[][]> bySize = new ConcurrentHashMap<>();

  /** Made once, since the quick compiler makes a lambda slowly. */
  private final Function<BoardSize, Wanted[][]> turner = this::inEachSymmetry;

  private final int fewestLines;
  private final int mostLines;

  /** Takes rows that begin at the corner. One that reaches another edge fixes the board's size. */
  public CornerStones(List<String> rows, boolean spansWidth, boolean spansHeight) {
    int width = rows.get(0).length();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < width; column++) {
        char sign = rows.get(row).charAt(column);
        if (sign != '?') {
          points.add(new Wanted(new Point(column, row), sign));
        }
      }
    }
    // Stones rule a position out sooner than empty points do.
    points.sort(Comparator.comparing(wanted -> wanted.sign == '.'));
    fewestLines = Math.max(width + (spansWidth ? 0 : 1), rows.size() + (spansHeight ? 0 : 1));
    mostLines = spansWidth ? width : spansHeight ? rows.size() : Point.MAX_LINES;
  }

  @Override
  public boolean holds(Scene scene, Color player) {
    GoPositionView board = scene.go();
    int lines = board.size().columns();
    if (lines == board.size().rows() && lines >= fewestLines && lines <= mostLines) {
      for (Wanted[] turned : bySize.computeIfAbsent(board.size(), turner)) {
        if (stands(board, turned, player)) {
          return true;
        }
      }
    }
    return false;
  }

  private Wanted[][] inEachSymmetry(BoardSize size) {
    return Stream.of(Symmetry.values())
        .map(
            symmetry ->
                points.stream()
                    .map(wanted -> new Wanted(symmetry.apply(wanted.point, size), wanted.sign))
                    .toArray(Wanted[]::new))
        .toArray(Wanted[][]::new);
  }

  private static boolean stands(GoPositionView board, Wanted[] points, Color player) {
    for (Wanted wanted : points) {
      Color stone = board.stoneAt(wanted.point).orElse(null);
      if (wanted.sign != (stone == null ? '.' : stone == player ? 'X' : 'O')) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long awaits(Color player) {
    return Scene.ANY_CHANGE;
  }
}
