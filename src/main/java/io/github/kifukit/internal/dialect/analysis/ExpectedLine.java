package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.internal.text.LazyList;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves that a shogi engine expects, as far as they can be played. They cost many times what
 * the score does, so they are parsed and played only on demand, and the first without the rest.
 */
final class ExpectedLine extends LazyList<ShogiMove> {
  /** Is shown each move of a line, in the position before it. */
  interface Watcher {
    void see(ShogiMove move, PositionView position, @Nullable Square previous);
  }

  private record Followed(List<ShogiMove> moves, boolean leavesTextOut) {}

  private static final Watcher NOBODY = (move, position, previous) -> {};

  private final ShogiLine source;
  private final ShogiPlace place;

  // Threads that race for these immutable values work out equal ones.
  private @Nullable Followed start;
  private @Nullable Followed whole;

  ExpectedLine(ShogiLine source, ShogiPlace place) {
    this.source = source;
    this.place = place;
  }

  boolean startsAt(ShogiPlace other) {
    return place.equals(other);
  }

  /** Plays the whole line for a watcher. */
  void play(Watcher watcher) {
    whole = follow(source.steps(), watcher);
  }

  /** Whether the text has moves or other words that the line does not reach. */
  boolean leavesTextOut() {
    return whole().leavesTextOut;
  }

  private Followed whole() {
    Followed known = whole;
    if (known == null) {
      known = follow(source.steps(), NOBODY);
      whole = known;
    }
    return known;
  }

  /** Returns the first move, if there is one. */
  private List<ShogiMove> start() {
    Followed known = start;
    if (known == null) {
      List<Forecast> first = source.steps(1);
      known = follow(place.repeatsOwnMove(first) ? source.steps(2) : first, NOBODY);
      start = known;
    }
    return known.moves;
  }

  private Followed follow(List<Forecast> steps, Watcher watcher) {
    Board board = place.board();
    Square last = place.lastSquare();
    List<ShogiMove> moves = new ArrayList<>(steps.size());
    int at = place.repeatsOwnMove(steps) ? 1 : 0;
    for (; at < steps.size(); at++) {
      ShogiMove next = steps.get(at).playableIn(board, last);
      if (next == null || board.violationOf(next).isPresent()) {
        break;
      }
      watcher.see(next, board, last);
      board.play(next);
      moves.add(next);
      last = next.to();
    }
    while (at < steps.size() && steps.get(at) instanceof Forecast.NodeCount) {
      at++;
    }
    return new Followed(moves, at < steps.size());
  }

  @Override
  public ShogiMove get(int index) {
    return (index == 0 && whole == null ? start() : whole().moves).get(index);
  }

  @Override
  public boolean isEmpty() {
    return start().isEmpty();
  }

  @Override
  public int size() {
    return whole().moves.size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof List<?> that
            && (that.isEmpty() ? isEmpty() : whole().moves.equals(that)));
  }

  @Override
  public int hashCode() {
    return whole().moves.hashCode();
  }
}
