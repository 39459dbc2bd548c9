package io.github.kifukit.go;

import static io.github.kifukit.go.GoPositionView.BLACK;
import static io.github.kifukit.go.GoPositionView.EMPTY;
import static io.github.kifukit.go.GoPositionView.WALL;
import static io.github.kifukit.go.GoPositionView.WHITE;
import static java.util.stream.Collectors.toSet;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Splits a board into groups of stones and stretches of empty points. */
final class Regions {
  /** Joined cells that all hold the same, and the cells next to them. */
  private record Region(byte content, BitSet cells, BitSet border) {}

  private final GoPositionView position;
  private final byte[] cells;

  /** Looks at a position without some of its stones. */
  Regions(GoPositionView position, Set<Point> removed) {
    this.position = position;
    cells = position.cells.clone();
    for (Point point : removed) {
      if (position.size.contains(point)) {
        cells[position.cell(point.column(), point.row())] = EMPTY;
      }
    }
  }

  Group groupAt(Point stone) {
    return group(regionAt(position.cell(stone.column(), stone.row())));
  }

  List<Group> groups() {
    return all().stream().filter(region -> region.content != EMPTY).map(this::group).toList();
  }

  /** Returns the stretches of empty points that only one side's stones surround. */
  List<Set<Point>> territories(Color color) {
    return all().stream()
        .filter(region -> region.content == EMPTY && owner(region) == GoPositionView.stone(color))
        .map(region -> points(region.cells))
        .toList();
  }

  AreaScore areaScore() {
    int[] byOwner = new int[WALL];
    all().forEach(region -> byOwner[owner(region)] += region.cells.cardinality());
    return new AreaScore(byOwner[BLACK], byOwner[WHITE], byOwner[EMPTY]);
  }

  /** Counts a side's empty points, its captures, and the other side's stones that were removed. */
  int territoryAndPrisoners(Color color) {
    int points = position.capturedBy(color) + territories(color).stream().mapToInt(Set::size).sum();
    byte enemy = GoPositionView.stone(color.opponent());
    for (int cell = 0; cell < cells.length; cell++) {
      points += position.cells[cell] == enemy && cells[cell] == EMPTY ? 1 : 0;
    }
    return points;
  }

  private byte owner(Region region) {
    if (region.content != EMPTY) {
      return region.content;
    }
    boolean reachesBlack = region.border.stream().anyMatch(cell -> cells[cell] == BLACK);
    boolean reachesWhite = region.border.stream().anyMatch(cell -> cells[cell] == WHITE);
    return reachesBlack == reachesWhite ? EMPTY : reachesBlack ? BLACK : WHITE;
  }

  private Group group(Region region) {
    BitSet liberties = new BitSet();
    region.border.stream().filter(cell -> cells[cell] == EMPTY).forEach(liberties::set);
    Color color = region.content == BLACK ? Color.BLACK : Color.WHITE;
    return new Group(color, points(region.cells), points(liberties));
  }

  private Set<Point> points(BitSet some) {
    return some.stream().mapToObj(position::point).collect(toSet());
  }

  private List<Region> all() {
    List<Region> regions = new ArrayList<>();
    BitSet done = new BitSet();
    for (int cell = 0; cell < cells.length; cell = done.nextClearBit(cell + 1)) {
      if (cells[cell] != WALL) {
        Region region = regionAt(cell);
        regions.add(region);
        done.or(region.cells);
      }
    }
    return regions;
  }

  private Region regionAt(int first) {
    Region region = new Region(cells[first], new BitSet(), new BitSet());
    List<Integer> found = new ArrayList<>(List.of(first));
    region.cells.set(first);
    for (int i = 0; i < found.size(); i++) {
      for (int step : new int[] {-1, 1, -position.width, position.width}) {
        int next = found.get(i) + step;
        if (cells[next] != region.content) {
          region.border.set(next);
        } else if (!region.cells.get(next)) {
          region.cells.set(next);
          found.add(next);
        }
      }
    }
    return region;
  }
}
