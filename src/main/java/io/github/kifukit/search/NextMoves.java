package io.github.kifukit.search;

import io.github.kifukit.game.Move;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Outcomes;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Counts the moves that followed a pattern, and how those games ended. Moves that a Go pattern's
 * own symmetry makes alike count as one. Not thread-safe.
 */
public final class NextMoves {
  /**
   * The games that went on in one way.
   *
   * @param move as in {@link Match.Reply}; empty for the games in which none followed
   * @param outcomes in the colours of {@code move}, or without one in those of the games
   * @param later in how many of the games moves outside a Go diagram came first
   */
  public record Row(Optional<Move> move, Outcomes outcomes, int later) {
    /** Returns the row of one game. */
    public static Row of(GameRecord game, Match match) {
      Outcomes outcome = Outcomes.of(game);
      return match
          .reply()
          .map(
              reply ->
                  new Row(
                      Optional.of(reply.move()),
                      reply.player() == reply.move().color() ? outcome : outcome.swapped(),
                      reply.isLater() ? 1 : 0))
          .orElse(new Row(Optional.empty(), outcome, 0));
    }

    private Row plus(Row more) {
      return new Row(move, outcomes.plus(more.outcomes), later + more.later);
    }
  }

  private final Map<Optional<Move>, Row> rows = new LinkedHashMap<>();

  /** Starts without games. */
  public NextMoves() {}

  /** Adds the games of a row to those with the same move. */
  public void add(Row games) {
    rows.merge(games.move, games, Row::plus);
  }

  /** Returns the moves, commonest first, and then any games in which none followed. */
  public List<Row> rows() {
    return rows.values().stream()
        .sorted(
            Comparator.comparing((Row row) -> row.move.isEmpty())
                .thenComparingInt(row -> -row.outcomes.games()))
        .toList();
  }
}
