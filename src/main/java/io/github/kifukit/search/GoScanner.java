package io.github.kifukit.search;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.record.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a diagram on boards of one size. Thread-safe.
 *
 * <p>A diagram can only appear through a point that has just changed. So for each point, and each
 * thing that it can come to hold, a table lists the places of the diagram that want it so. Most of
 * those are ruled out by one comparison of the point's eight neighbours.
 */
final class GoScanner {
  /** One form of the diagram, with the board's column and row of its top left point. */
  record Place(Orientation form, int left, int top) {
    /** Returns a point of the board as a point of the form, if it lies inside. */
    Optional<Point> inside(Point point) {
      int column = point.column() - left;
      int row = point.row() - top;
      return column < 0 || row < 0
          ? Optional.empty()
          : Optional.of(new Point(column, row)).filter(form.size::contains);
    }
  }

  /** The place where the diagram first stood, and after how many moves and nodes. */
  record Sighting(Place place, int ply, int depth) {}

  /**
   * The places that one change can complete. Each has a filter: its high half says which bits of a
   * {@link #neighbourhood} matter, and its low half what they must be.
   */
  private static final class Candidates {
    final Place[] places;
    final int[] filters;

    Candidates(Place[] places, int[] filters) {
      this.places = places;
      this.filters = filters;
    }
  }

  /** The rows have a margin around them, so that every point has neighbours. */
  private final int stride;

  private final BoardSize size;
  private final List<Place> places = new ArrayList<>();

  /** Such a diagram can stand in the first position without any change that made it. */
  private final boolean wantsNoStones;

  /** By cell and stone. Filled on demand; a race only makes an equal, immutable twin. */
  private final @Nullable Candidates[] table;

  GoScanner(List<Orientation> forms, BoardSize size) {
    this.size = size;
    stride = size.columns() + 2;
    table = new Candidates[3 * stride * (size.rows() + 2)];
    for (Orientation form : forms) {
      for (int top = 0; top < size.rows(); top++) {
        for (int left = 0; left < size.columns(); left++) {
          if (form.fitsAt(left, top, size)) {
            places.add(new Place(form, left, top));
          }
        }
      }
    }
    wantsNoStones = fits() && stands(places.get(0), newBoard());
  }

  /** Whether the board has any room for the diagram. */
  boolean fits() {
    return !places.isEmpty();
  }

  @Nullable Sighting scan(GoChanges game) {
    byte[] board = newBoard();
    int ply = 0;
    int depth = 0;
    for (int first = 0, last = 0; game.has(last); last++) {
      int entry = game.entry(last);
      for (int cell = firstCell(entry), end = cell + GoChanges.length(entry); cell < end; cell++) {
        board[cell] = (byte) GoChanges.stone(entry);
      }
      if (GoChanges.endsNode(entry)) {
        ply += GoChanges.endsMove(entry) ? 1 : 0;
        Place found = first == 0 && wantsNoStones ? firstStanding(board) : null;
        for (; found == null && first <= last; first++) {
          found = completedBy(game.entry(first), board);
        }
        if (found != null) {
          return new Sighting(found, ply, depth);
        }
        depth++;
      }
    }
    return null;
  }

  private @Nullable Place completedBy(int entry, byte[] board) {
    for (int cell = firstCell(entry), end = cell + GoChanges.length(entry); cell < end; cell++) {
      Candidates candidates = candidates(cell, board[cell]);
      int[] filters = candidates.filters;
      int around = filters.length == 0 ? 0 : neighbourhood(board, cell, stride);
      for (int i = 0; i < filters.length; i++) {
        if ((around & filters[i] >>> 16) == (filters[i] & 0xFFFF)
            && stands(candidates.places[i], board)) {
          return candidates.places[i];
        }
      }
    }
    return null;
  }

  /** A board that follows a walk down and up a tree. Not thread-safe. */
  final class Follower {
    private final byte[] board = newBoard();

    /** What each node on the path has overwritten: a cell, and in two low bits what it held. */
    private final Deque<List<Integer>> overwritten = new ArrayDeque<>();

    /** Returns the places at which the node that is entered completes the diagram. */
    List<Place> enter(Walk walk) {
      List<Integer> changes = new ArrayList<>();
      walk.goPosition()
          .forEachChange(
              (column, row, length, stone) -> {
                for (int cell = cell(column, row), end = cell + length; cell < end; cell++) {
                  changes.add(cell << 2 | board[cell]);
                  board[cell] = (byte) GoChanges.number(stone);
                }
              });
      overwritten.push(changes);
      if (walk.depth() == 0) {
        return places.stream().filter(place -> stands(place, board)).toList();
      }
      List<Place> found = new ArrayList<>();
      for (int change : changes) {
        for (Place place : candidates(change >> 2, board[change >> 2]).places) {
          if (stands(place, board) && !found.contains(place)) {
            found.add(place);
          }
        }
      }
      return found;
    }

    void leave() {
      List<Integer> changes = overwritten.pop();
      for (int i = changes.size() - 1; i >= 0; i--) {
        board[changes.get(i) >> 2] = (byte) (changes.get(i) & 3);
      }
    }
  }

  /** Packs the eight neighbours of a cell into two bits each. */
  private static int neighbourhood(byte[] board, int cell, int stride) {
    return board[cell - stride - 1]
        | board[cell - stride] << 2
        | board[cell - stride + 1] << 4
        | board[cell - 1] << 6
        | board[cell + 1] << 8
        | board[cell + stride - 1] << 10
        | board[cell + stride] << 12
        | board[cell + stride + 1] << 14;
  }

  private @Nullable Place firstStanding(byte[] board) {
    return places.stream().filter(place -> stands(place, board)).findFirst().orElse(null);
  }

  private boolean stands(Place place, byte[] board) {
    Orientation form = place.form;
    for (int row = 0; row < form.size.rows(); row++) {
      int first = cell(place.left, place.top + row);
      for (int column = 0; column < form.size.columns(); column++) {
        int wanted = form.wantedAt(column, row);
        if (wanted != board[first + column] && wanted != Orientation.ANYTHING) {
          return false;
        }
      }
    }
    return true;
  }

  private Candidates candidates(int cell, int stone) {
    Candidates known = table[3 * cell + stone];
    if (known == null) {
      known = listCandidates(cell % stride - 1, cell / stride - 1, stone);
      table[3 * cell + stone] = known;
    }
    return known;
  }

  private Candidates listCandidates(int column, int row, int stone) {
    List<Place> found = new ArrayList<>();
    for (Place place : places) {
      if (place.form.wantedAt(column - place.left, row - place.top) == stone) {
        found.add(place);
      }
    }
    int[] filters = new int[found.size()];
    for (int i = 0; i < filters.length; i++) {
      Place place = found.get(i);
      filters[i] = filter(place.form, column - place.left, row - place.top);
    }
    return new Candidates(found.toArray(new Place[0]), filters);
  }

  private static int filter(Orientation form, int column, int row) {
    byte[] masks = new byte[9];
    byte[] stones = new byte[9];
    for (int i = 0; i < 9; i++) {
      int wanted = form.wantedAt(column + i % 3 - 1, row + i / 3 - 1);
      if (wanted != Orientation.ANYTHING) {
        masks[i] = 3;
        stones[i] = (byte) wanted;
      }
    }
    return neighbourhood(masks, 4, 3) << 16 | neighbourhood(stones, 4, 3);
  }

  private byte[] newBoard() {
    return new byte[stride * (size.rows() + 2)];
  }

  private int firstCell(int entry) {
    return cell(GoChanges.column(entry), GoChanges.row(entry));
  }

  private int cell(int column, int row) {
    return (row + 1) * stride + column + 1;
  }
}
