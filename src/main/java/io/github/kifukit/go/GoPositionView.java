package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.GamePosition;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The stones on a Go board, the prisoners, the side to move and any ko. A {@link GoPosition} never
 * changes; a {@link GoBoard} plays and takes back moves.
 */
public abstract sealed class GoPositionView implements GamePosition permits GoPosition, GoBoard {
  static final byte EMPTY = 0;
  static final byte BLACK = 1;
  static final byte WHITE = 2;
  static final byte WALL = 3;

  /** By what a cell holds, its sign in a diagram. */
  private static final char[] SIGNS = {'.', 'X', 'O', '\n'};

  private static final Optional<Color> BLACK_STONE = Optional.of(Color.BLACK);
  private static final Optional<Color> WHITE_STONE = Optional.of(Color.WHITE);

  final BoardSize size;

  /** How far apart two rows are among the cells. */
  final int width;

  /** The rows, with a wall above, below and between them, so that every point has neighbours. */
  final byte[] cells;

  /** Starts with an empty board. */
  GoPositionView(BoardSize size) {
    this.size = size;
    width = size.columns() + 1;
    cells = new byte[width * (size.rows() + 2)];
    Arrays.fill(cells, WALL);
    for (int row = 0; row < size.rows(); row++) {
      Arrays.fill(cells, cell(0, row), cell(size.columns(), row), EMPTY);
    }
  }

  GoPositionView(GoPositionView original) {
    size = original.size;
    width = original.width;
    cells = Arrays.copyOf(original.cells, original.cells.length);
  }

  final int cell(int column, int row) {
    return (row + 1) * width + column;
  }

  final Point point(int cell) {
    return new Point(cell % width, cell / width - 1);
  }

  static byte stone(Color color) {
    return color == Color.BLACK ? BLACK : WHITE;
  }

  /** Returns the size of the board. */
  public final BoardSize size() {
    return size;
  }

  /** Returns the color of the stone on a point. */
  public final Optional<Color> stoneAt(Point point) {
    int stone = size.contains(point) ? cells[cell(point.column(), point.row())] : EMPTY;
    return stone == BLACK ? BLACK_STONE : stone == WHITE ? WHITE_STONE : Optional.empty();
  }

  /** Returns the group that has a stone on a point, with its liberties. */
  public final Optional<Group> groupAt(Point point) {
    return stoneAt(point).map(unused -> new Regions(this, Set.of()).groupAt(point));
  }

  /** Returns all groups, in the order of their first stones from the top left. */
  public final List<Group> groups() {
    return new Regions(this, Set.of()).groups();
  }

  /** Returns each stretch of empty points that only one side's stones surround. */
  public final List<Set<Point>> territories(Color color) {
    return new Regions(this, Set.of()).territories(color);
  }

  /** Counts the board by area, with every stone taken to be alive. */
  public final AreaScore areaScore() {
    return areaScore(Set.of());
  }

  /** Counts the board by area, after taking off the stones that are dead. */
  public final AreaScore areaScore(Set<Point> dead) {
    return new Regions(this, dead).areaScore();
  }

  /** Counts the board by territory and prisoners, with every stone taken to be alive. */
  public final TerritoryScore territoryScore() {
    return territoryScore(Set.of());
  }

  /**
   * Counts the board by territory and prisoners, after taking the dead stones prisoner. A seki is
   * not recognized, so its eyes count as territory.
   */
  public final TerritoryScore territoryScore(Set<Point> dead) {
    Regions regions = new Regions(this, dead);
    return new TerritoryScore(
        regions.territoryAndPrisoners(Color.BLACK), regions.territoryAndPrisoners(Color.WHITE));
  }

  /**
   * Returns every move that the rules allow the side to move, from the top left, and last the pass.
   * A {@link GoPosition} knows of a ko but not of earlier positions, so only a {@link GoBoard}
   * leaves out what a superko forbids.
   */
  public abstract List<GoMove> legalMoves();

  abstract GoRules rules();

  /** Returns how many of the opponent's stones a side has taken, with those granted beforehand. */
  public abstract int capturedBy(Color color);

  /** Returns the point where the side to move may not retake a ko. */
  public abstract Optional<Point> ko();

  /** Returns the position as it is now, as a value that never changes. */
  public abstract GoPosition position();

  /** Takes neighbouring points of one row that hold the same. */
  @FunctionalInterface
  public interface Changes {
    /**
     * Takes {@code length} points from a column rightwards; the stone is null if they are empty.
     */
    void accept(int column, int row, int length, @Nullable Color stone);
  }

  /**
   * Reports what now stands on the points that a board has written since its last checkpoint. In a
   * walk, those are the points that the current node set up, played on or captured. A {@link
   * GoPosition} has none.
   */
  public void forEachChange(Changes changes) {}

  @Override
  public final long key() {
    return key(Symmetry.IDENTITY);
  }

  /** Returns the key that the position would have if it were turned or reflected. */
  public final long key(Symmetry symmetry) {
    return keys().key(symmetry);
  }

  @Override
  public final long symmetricKey() {
    StoneKeys keys = keys();
    return keys.key(keys.least());
  }

  /** Returns the first symmetry under which the position has its {@link #symmetricKey}. */
  public final Symmetry leastSymmetry() {
    return keys().least();
  }

  /** Works out the keys from the stones. */
  StoneKeys keys() {
    StoneKeys keys = new StoneKeys(size);
    for (int row = 0; row < size.rows(); row++) {
      for (int column = 0; column < size.columns(); column++) {
        if (cells[cell(column, row)] != EMPTY) {
          keys.toggle(cells[cell(column, row)], column, row);
        }
      }
    }
    return keys;
  }

  /** Returns a line for each row, with X for black, O for white and a dot for an empty point. */
  @Override
  public final String toString() {
    char[] rows = new char[cells.length - 2 * width];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = SIGNS[cells[width + i]];
    }
    return new String(rows);
  }
}
