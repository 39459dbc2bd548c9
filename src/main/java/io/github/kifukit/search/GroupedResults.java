package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.opening.GameOpening;
import io.github.kifukit.opening.Opening;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Outcomes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Counts how games went, with a row for each opening, player, year or the like. If the query has a
 * {@linkplain Query#player(String) player}, only that player's side of a game counts. It does not
 * test the query's conditions. Only {@link #rowsOf} is thread-safe.
 */
public final class GroupedResults {
  /**
   * The games of one group.
   *
   * @param name empty for the games that belong to no group, such as those without a date
   * @param outcomes with the side that is counted as black
   */
  public record Row(Optional<String> name, Outcomes outcomes) {}

  private final Query query;
  private final Grouping grouping;
  private final Function<GameRecord, GameOpening> naming;
  private final Map<Optional<String>, Outcomes> groups = new HashMap<>();

  /** Starts without games, and names them by the standard openings. */
  public GroupedResults(Query query, Grouping grouping) {
    this(query, grouping, game -> Openings.standard().of(game));
  }

  /** Starts without games, and names them with a function such as {@link Openings#of}. */
  public GroupedResults(Query query, Grouping grouping, Function<GameRecord, GameOpening> naming) {
    this.naming = naming;
    this.query = query;
    this.grouping = grouping;
  }

  /** Whether each game counts once, for black, since neither query nor grouping names a side. */
  public boolean isForBlack() {
    return !query.hasPlayer() && !grouping.isOfASide();
  }

  /** Returns what one game adds, which is the hard part of the work. */
  public List<Row> rowsOf(GameRecord game) {
    Outcomes outcome = Outcomes.of(game);
    if (grouping == Grouping.OPENING && isForBlack()) {
      return List.of(new Row(naming.apply(game).opening().map(Opening::name), outcome));
    }
    Set<Color> sides = isForBlack() ? Set.of(Color.BLACK) : query.sides(game);
    return sides.stream()
        .map(
            side ->
                new Row(
                    grouping.nameFor(game, side, naming),
                    side == Color.BLACK ? outcome : outcome.swapped()))
        .toList();
  }

  /** Adds a game. */
  public void add(GameRecord game) {
    rowsOf(game).forEach(this::add);
  }

  /** Adds one of the {@link #rowsOf} a game. */
  public void add(Row row) {
    groups.merge(row.name, row.outcomes, Outcomes::plus);
  }

  /** Returns years and months in order, else the commonest first. A row without a name is last. */
  public List<Row> rows() {
    return groups.entrySet().stream()
        .map(group -> new Row(group.getKey(), group.getValue()))
        .sorted(
            Comparator.comparing((Row row) -> row.name.isEmpty())
                .thenComparingInt(row -> grouping.isOfTime() ? 0 : -row.outcomes.games())
                .thenComparing(row -> row.name.orElse("")))
        .toList();
  }
}
