package io.github.kifukit.go;

/** One of the eight ways to turn or reflect a Go board. */
public enum Symmetry {
  IDENTITY(false, false, false),
  /** Left and right change places. */
  MIRROR(false, true, false),
  /** Top and bottom change places. */
  FLIP(false, false, true),
  HALF_TURN(false, true, true),
  /** The reflection in the diagonal through the top left corner. */
  TRANSPOSE(true, false, false),
  CLOCKWISE(true, true, false),
  COUNTERCLOCKWISE(true, false, true),
  /** The reflection in the diagonal through the top right corner. */
  ANTITRANSPOSE(true, true, true);

  // The three steps, in the order in which they are applied.
  private final boolean transposes;
  private final boolean mirrors;
  private final boolean flips;

  Symmetry(boolean transposes, boolean mirrors, boolean flips) {
    this.transposes = transposes;
    this.mirrors = mirrors;
    this.flips = flips;
  }

  /** Returns the size of a board afterwards, which differs only if the board is not square. */
  public BoardSize apply(BoardSize size) {
    return transposes
        ? new BoardSize(/* columns= */ size.rows(), /* rows= */ size.columns())
        : size;
  }

  /** Returns where a point goes, on a board that had the given size before. */
  public Point apply(Point point, BoardSize size) {
    return new Point(
        column(point.column(), point.row(), size), row(point.column(), point.row(), size));
  }

  /** Returns where a move goes. A pass, or a move off the board, stays as it is. */
  public GoMove apply(GoMove move, BoardSize size) {
    Point point = move.point().orElse(null);
    return point == null || !size.contains(point)
        ? move
        : GoMove.of(move.color(), apply(point, size));
  }

  int column(int column, int row, BoardSize size) {
    int moved = transposes ? row : column;
    return mirrors ? (transposes ? size.rows() : size.columns()) - 1 - moved : moved;
  }

  int row(int column, int row, BoardSize size) {
    int moved = transposes ? column : row;
    return flips ? (transposes ? size.columns() : size.rows()) - 1 - moved : moved;
  }

  /** Returns the symmetry that undoes this one. */
  public Symmetry inverse() {
    return this == CLOCKWISE ? COUNTERCLOCKWISE : this == COUNTERCLOCKWISE ? CLOCKWISE : this;
  }
}
