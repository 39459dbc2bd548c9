package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.internal.text.LazyList;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

  private final ShogiLine source;
  private final ShogiPlace place;

  // Threads that race for these immutable values work out equal ones.
  private @Nullable List<ShogiMove> start;
  private @Nullable List<ShogiMove> whole;
  private boolean wasShownWhole;

  ExpectedLine(ShogiLine source, ShogiPlace place) {
    this.source = source;
    this.place = place;
  }

  boolean startsAt(ShogiPlace other) {
    // It is nearly always the same object, and the first call of a record's equals is slow to link.
    return Objects.equals(place, other);
  }

  /**
   * Plays the line for a watcher who spells it anew. That includes moves that break a rule, since
   * the text would lose them otherwise, and the line ends at the same move when it is read back.
   */
  void play(Watcher watcher) {
    wasShownWhole = follow(source.steps(), /* obeysRules= */ false, watcher);
  }

  /** Whether the text has moves or other words that a watcher is not shown. */
  boolean leavesTextOut() {
    return !wasShownWhole
        && !follow(source.steps(), /* obeysRules= */ false, (move, position, previous) -> {});
  }

  private List<ShogiMove> whole() {
    List<ShogiMove> known = whole;
    if (known == null) {
      known = legalMoves(source.steps());
      whole = known;
    }
    return known;
  }

  /** Returns the first move, if there is one. */
  private List<ShogiMove> start() {
    List<ShogiMove> known = start;
    if (known == null) {
      List<Forecast> first = source.steps(1);
      known = legalMoves(place.repeatsOwnMove(first) ? source.steps(2) : first);
      start = known;
    }
    return known;
  }

  private List<ShogiMove> legalMoves(List<Forecast> steps) {
    List<ShogiMove> moves = new ArrayList<>(steps.size());
    follow(steps, /* obeysRules= */ true, (move, position, previous) -> moves.add(move));
    return List.copyOf(moves);
  }

  /** Plays steps while they can be carried out, and returns whether nothing but a count is left. */
  private boolean follow(List<Forecast> steps, boolean obeysRules, Watcher watcher) {
    Board board = place.board();
    Square last = place.lastSquare();
    int at = place.repeatsOwnMove(steps) ? 1 : 0;
    for (; at < steps.size(); at++) {
      ShogiMove next = steps.get(at).playableIn(board, last);
      if (next == null || (obeysRules && board.violationOf(next).isPresent())) {
        break;
      }
      watcher.see(next, board, last);
      board.play(next);
      last = next.to();
    }
    while (at < steps.size() && steps.get(at) instanceof Forecast.NodeCount) {
      at++;
    }
    return at == steps.size();
  }

  @Override
  public ShogiMove get(int index) {
    return (index == 0 && whole == null ? start() : whole()).get(index);
  }

  @Override
  public boolean isEmpty() {
    return start().isEmpty();
  }

  @Override
  public int size() {
    return whole().size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof List<?> that && (that.isEmpty() ? isEmpty() : whole().equals(that)));
  }

  @Override
  public int hashCode() {
    return whole().hashCode();
  }
}
