package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Go board that plays whatever it is told, says what the rules forbid, and takes it all back. Not
 * thread-safe.
 */
public final class GoBoard {
  // One array holds the counters and then the walled board, so that one log undoes all changes.
  static final int CAPTURED = 0;
  static final int TO_MOVE = 2;
  static final int KO = 3;
  private static final int FIRST_CELL = 4;

  private static final int EMPTY = 0;
  private static final int WALL = 3;
  private static final int CHECKPOINT = -1;

  private final BoardSize size;
  private final GoRules rules;
  private final int[] state;
  private final int[] neighbours;
  private final int[] group;

  /** By cell, the number of the last search that reached it. */
  private final long[] reached;

  private long search;
  private int[] log = new int[256];
  private int logged;

  /** Sets up an empty board, with black to move. */
  public GoBoard(BoardSize size, GoRules rules) {
    this.size = size;
    this.rules = rules;
    int width = size.columns() + 1;
    neighbours = new int[] {-1, 1, -width, width};
    group = new int[size.columns() * size.rows()];
    state = new int[FIRST_CELL + width * (size.rows() + 2)];
    reached = new long[state.length];
    Arrays.fill(state, FIRST_CELL, state.length, WALL);
    for (int row = 0; row < size.rows(); row++) {
      int first = cell(size, new Point(0, row));
      Arrays.fill(state, first, first + size.columns(), EMPTY);
    }
  }

  static int cell(BoardSize size, Point point) {
    return FIRST_CELL + (point.row() + 1) * (size.columns() + 1) + point.column();
  }

  static Point point(BoardSize size, int cell) {
    int width = size.columns() + 1;
    return new Point((cell - FIRST_CELL) % width, (cell - FIRST_CELL) / width - 1);
  }

  static @Nullable Color color(int stone) {
    return stone == EMPTY ? null : stone == 1 ? Color.BLACK : Color.WHITE;
  }

  private static int stone(@Nullable Color color) {
    return color == null ? EMPTY : color.ordinal() + 1;
  }

  /** Returns the board as it is now, as a value that never changes. */
  public GoPosition position() {
    return new GoPosition(size, state);
  }

  /** Returns the color of the stone on a point, or null if there is none. */
  public @Nullable Color stoneAt(Point point) {
    return size.contains(point) ? color(state[cell(size, point)]) : null;
  }

  /** Puts a stone on a point, or with null removes it. Nothing is captured. */
  public void put(Point point, @Nullable Color color) {
    if (size.contains(point)) {
      set(cell(size, point), stone(color));
      set(KO, 0);
    }
  }

  /** Sets the side that is expected to move. */
  public void sideToMove(Color color) {
    set(TO_MOVE, color.ordinal());
  }

  /** Adds to the stones that a side has taken. */
  public void addCaptured(Color captor, int stones) {
    set(CAPTURED + captor.ordinal(), state[CAPTURED + captor.ordinal()] + stones);
  }

  /** Plays a move, legal or not, and returns the rule that it breaks. */
  public Optional<Violation> play(GoMove move) {
    Color mover = move.color();
    int ko = state[TO_MOVE] == mover.ordinal() ? state[KO] : 0;
    set(KO, 0);
    sideToMove(mover.opponent());
    Point point = move.point().orElse(null);
    if (point == null || !size.contains(point)) {
      return point == null ? Optional.empty() : Optional.of(Violation.OFF_BOARD);
    }
    int cell = cell(size, point);
    Violation violation =
        state[cell] != EMPTY ? Violation.OCCUPIED : cell == ko ? Violation.KO : null;
    set(cell, stone(mover));
    if (rules != GoRules.NO_CAPTURE && !capture(cell, mover) && violation == null) {
      violation = Violation.SUICIDE;
    }
    return Optional.ofNullable(violation);
  }

  /** Removes the stones that a move at {@code cell} kills; false after a forbidden suicide. */
  private boolean capture(int cell, Color mover) {
    int taken = 0;
    int lastTaken = 0;
    int enclosingSides = 0;
    for (int offset : neighbours) {
      int next = cell + offset;
      enclosingSides += state[next] == WALL || state[next] == stone(mover.opponent()) ? 1 : 0;
      if (state[next] == stone(mover.opponent())) {
        int stones = removeIfDead(next, mover);
        taken += stones;
        lastTaken = stones > 0 ? next : lastTaken;
      }
    }
    if (taken == 1 && enclosingSides == neighbours.length) {
      set(KO, lastTaken);
    }
    return taken > 0 || removeIfDead(cell, mover.opponent()) == 0 || rules.allowsSuicide();
  }

  private int removeIfDead(int start, Color captor) {
    reached[start] = ++search;
    group[0] = start;
    int stones = 1;
    for (int i = 0; i < stones; i++) {
      for (int offset : neighbours) {
        int next = group[i] + offset;
        if (state[next] == EMPTY) {
          return 0;
        }
        if (state[next] == state[start] && reached[next] != search) {
          reached[next] = search;
          group[stones++] = next;
        }
      }
    }
    for (int i = 0; i < stones; i++) {
      set(group[i], EMPTY);
    }
    addCaptured(captor, stones);
    return stones;
  }

  /** Marks the board as it is now, for {@link #undo}. */
  public void checkpoint() {
    record(CHECKPOINT, 0);
  }

  /** Takes back everything since the last checkpoint, and removes that checkpoint. */
  public void undo() {
    while (logged > 0) {
      int old = log[--logged];
      int index = log[--logged];
      if (index == CHECKPOINT) {
        return;
      }
      state[index] = old;
    }
  }

  private void set(int index, int value) {
    if (state[index] != value) {
      record(index, state[index]);
      state[index] = value;
    }
  }

  private void record(int index, int old) {
    if (logged == log.length) {
      log = Arrays.copyOf(log, logged * 2);
    }
    log[logged++] = index;
    log[logged++] = old;
  }
}
