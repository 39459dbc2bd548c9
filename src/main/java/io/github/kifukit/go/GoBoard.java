package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Go board that plays whatever it is told, says what the rules forbid, and takes it all back. Not
 * thread-safe.
 */
public final class GoBoard extends GoPositionView {
  /** A wall stands in the first cell, so that it can mean "no ko". */
  private static final int NO_KO = 0;

  /** Stands in for a stone while a search has reached it. */
  private static final byte REACHED = 4;

  // A change is one number in the log: a run of cells within a row, and what they all held before.
  // Runs keep the log small where a few bytes of set-up cover the whole board.
  private static final int LENGTH_SHIFT = 2;
  private static final int CELL_SHIFT = 8;

  /** A checkpoint logs the two counts of prisoners, the turn with the ko, and the one before it. */
  private static final int CHECKPOINT_LENGTH = 4;

  private final GoRules rules;
  private final boolean captures;

  /** Null under rules without a superko. */
  private final @Nullable PositionHistory history;

  private Color sideToMove = Color.BLACK;
  private int capturedByBlack;
  private int capturedByWhite;
  private int ko = NO_KO;

  /** The cells of the group that is being searched. */
  private final int[] group;

  private int[] log = new int[512];
  private int logged;

  /** Where the changes since the last checkpoint start in the log; 0 if there is no checkpoint. */
  private int checkpoint;

  /** Made when a key is first asked for, and kept up from then on. */
  private @Nullable StoneKeys keys;

  /** Sets up an empty board, with black to move. */
  public GoBoard(BoardSize size, GoRules rules) {
    super(size);
    this.rules = rules;
    captures = !rules.name().equals(GoRules.NO_CAPTURE.name());
    history = rules.ko() == GoRules.Ko.SIMPLE ? null : new PositionHistory(rules.ko());
    group = new int[size.columns() * size.rows()];
  }

  /** Sets up a position, under the rules that it arose by. */
  public GoBoard(GoPosition start) {
    this(start.size, start.rules());
    System.arraycopy(start.cells, 0, cells, 0, cells.length);
    sideToMove = start.sideToMove();
    capturedByBlack = start.capturedBy(Color.BLACK);
    capturedByWhite = start.capturedBy(Color.WHITE);
    ko = start.ko().map(point -> cell(point.column(), point.row())).orElse(NO_KO);
  }

  @Override
  GoRules rules() {
    return rules;
  }

  @Override
  public List<GoMove> legalMoves() {
    List<GoMove> moves = new ArrayList<>();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == EMPTY) {
        GoMove move = GoMove.of(sideToMove, point(cell));
        checkpoint();
        if (play(move).isEmpty()) {
          moves.add(move);
        }
        undo();
      }
    }
    moves.add(GoMove.pass(sideToMove));
    return List.copyOf(moves);
  }

  @Override
  public GoPosition position() {
    return new GoPosition(this);
  }

  @Override
  public Color sideToMove() {
    return sideToMove;
  }

  /** Sets the side that is expected to move. */
  public void sideToMove(Color color) {
    sideToMove = color;
  }

  @Override
  public int capturedBy(Color color) {
    return color == Color.BLACK ? capturedByBlack : capturedByWhite;
  }

  /** Adds to the stones that a side has taken. */
  public void addCaptured(Color captor, int stones) {
    if (captor == Color.BLACK) {
      capturedByBlack += stones;
    } else {
      capturedByWhite += stones;
    }
  }

  @Override
  public Optional<Point> ko() {
    return ko == NO_KO ? Optional.empty() : Optional.of(point(ko));
  }

  @Override
  StoneKeys keys() {
    if (keys == null) {
      keys = super.keys();
    }
    return keys;
  }

  /** Puts stones on the points that lie on the board, over any others. Nothing is captured. */
  public void put(Rectangle points, Color color) {
    fill(points, stone(color));
  }

  /** Takes the stones off some points. They do not count as captured. */
  public void clear(Rectangle points) {
    fill(points, EMPTY);
  }

  private void fill(Rectangle points, byte stone) {
    if (history != null) {
      history.restart();
    }
    int lastRow = Math.min(points.bottomRight().row(), size.rows() - 1);
    int lastColumn = Math.min(points.bottomRight().column(), size.columns() - 1);
    for (int row = points.topLeft().row(); row <= lastRow; row++) {
      int end = cell(lastColumn, row) + 1;
      for (int cell = cell(points.topLeft().column(), row); cell < end; ) {
        int length = lengthOfRun(cell, end);
        change(cell, length, stone);
        cell += length;
        ko = NO_KO;
      }
    }
  }

  /** Plays a move, legal or not, and returns the rule that it breaks. */
  public Optional<Violation> play(GoMove move) {
    Color mover = move.color();
    if (history != null) {
      history.add(key(), mover);
    }
    int forbidden = sideToMove == mover ? ko : NO_KO;
    ko = NO_KO;
    sideToMove = mover.opponent();
    Point point = move.point().orElse(null);
    if (point == null || !size.contains(point)) {
      return point == null ? Optional.empty() : Optional.of(Violation.OFF_BOARD);
    }
    int cell = cell(point.column(), point.row());
    Violation violation =
        cells[cell] != EMPTY ? Violation.OCCUPIED : cell == forbidden ? Violation.KO : null;
    change(cell, 1, stone(mover));
    if (captures && !capture(cell, mover) && violation == null) {
      violation = Violation.SUICIDE;
    }
    if (violation == null && history != null && history.contains(key(), sideToMove)) {
      violation = Violation.SUPERKO;
    }
    return Optional.ofNullable(violation);
  }

  /** Removes the stones that a move at {@code cell} kills; false after a forbidden suicide. */
  private boolean capture(int cell, Color mover) {
    byte enemy = stone(mover.opponent());
    int taken = 0;
    int lastTaken = NO_KO;
    boolean hasFriendOrLiberty = false;
    for (int side = 0; side < 4; side++) {
      int next = neighbour(cell, side);
      if (cells[next] != enemy) {
        hasFriendOrLiberty |= cells[next] != WALL;
      } else if (!hasLiberty(next)) {
        int stones = removeIfDead(next, mover);
        taken += stones;
        lastTaken = stones > 0 ? next : lastTaken;
      }
    }
    if (taken == 1 && !hasFriendOrLiberty) {
      ko = lastTaken;
    }
    int lost = hasLiberty(cell) ? 0 : removeIfDead(cell, mover.opponent());
    return lost == 0 || rules.allowsSuicideOf(lost);
  }

  private int neighbour(int cell, int side) {
    int step = side < 2 ? 1 : width;
    return (side & 1) == 0 ? cell - step : cell + step;
  }

  /** Whether one stone touches an empty point, as most do, so that its group needs no search. */
  private boolean hasLiberty(int cell) {
    return cells[cell - 1] * cells[cell + 1] * cells[cell - width] * cells[cell + width] == EMPTY;
  }

  /** Searches a group until it finds a liberty, and returns how many stones it has removed. */
  private int removeIfDead(int start, Color captor) {
    byte stone = cells[start];
    cells[start] = REACHED;
    group[0] = start;
    int found = 1;
    int searched = 0;
    for (; searched < found && !hasLiberty(group[searched]); searched++) {
      for (int side = 0; side < 4; side++) {
        int next = neighbour(group[searched], side);
        if (cells[next] == stone) {
          cells[next] = REACHED;
          group[found++] = next;
        }
      }
    }
    for (int i = 0; i < found; i++) {
      cells[group[i]] = stone;
    }
    if (searched < found) {
      return 0;
    }
    for (int i = 0; i < found; i++) {
      change(group[i], 1, EMPTY);
    }
    addCaptured(captor, found);
    return found;
  }

  /** Marks the board as it is now, for {@link #undo}. */
  public void checkpoint() {
    makeRoom(CHECKPOINT_LENGTH);
    log[logged++] = capturedByBlack;
    log[logged++] = capturedByWhite;
    log[logged++] = sideToMove == Color.BLACK ? ko : ~ko;
    log[logged++] = checkpoint;
    checkpoint = logged;
    if (history != null) {
      history.checkpoint();
    }
  }

  /**
   * Takes back everything since the last checkpoint, and removes that checkpoint.
   *
   * @throws IllegalStateException if there is none
   */
  public void undo() {
    if (checkpoint == 0) {
      throw new IllegalStateException("no checkpoint to go back to");
    }
    while (logged > checkpoint) {
      int change = log[--logged];
      write(change >> CELL_SHIFT, change >> LENGTH_SHIFT & 63, (byte) (change & 3));
    }
    checkpoint = log[--logged];
    int turn = log[--logged];
    sideToMove = turn >= 0 ? Color.BLACK : Color.WHITE;
    ko = turn >= 0 ? turn : ~turn;
    capturedByWhite = log[--logged];
    capturedByBlack = log[--logged];
    if (history != null) {
      history.undo();
    }
  }

  @Override
  public void forEachChange(Changes changes) {
    for (int i = checkpoint; i < logged; i++) {
      int cell = log[i] >> CELL_SHIFT;
      int end = cell + (log[i] >> LENGTH_SHIFT & 63);
      while (cell < end) {
        int length = lengthOfRun(cell, end);
        Color stone =
            cells[cell] == BLACK ? Color.BLACK : cells[cell] == WHITE ? Color.WHITE : null;
        changes.accept(cell % width, cell / width - 1, length, stone);
        cell += length;
      }
    }
  }

  /** Returns how many cells from the first on, and before the end, hold the same. */
  private int lengthOfRun(int first, int end) {
    int length = 1;
    while (first + length < end && cells[first + length] == cells[first]) {
      length++;
    }
    return length;
  }

  /** Changes a run of cells that all hold the same. */
  private void change(int cell, int length, byte stone) {
    if (checkpoint > 0 && cells[cell] != stone) {
      makeRoom(1);
      log[logged++] = cell << CELL_SHIFT | length << LENGTH_SHIFT | cells[cell];
    }
    write(cell, length, stone);
  }

  private void write(int first, int length, byte stone) {
    for (int cell = first; cell < first + length; cell++) {
      if (keys != null) {
        toggle(keys, cells[cell], cell);
        toggle(keys, stone, cell);
      }
      cells[cell] = stone;
    }
  }

  private void toggle(StoneKeys keys, byte stone, int cell) {
    if (stone != EMPTY) {
      keys.toggle(stone, cell % width, cell / width - 1);
    }
  }

  private void makeRoom(int entries) {
    if (logged + entries > log.length) {
      log = Arrays.copyOf(log, 2 * log.length);
    }
  }
}
