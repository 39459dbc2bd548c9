package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Folds games into one tree of variations, with the commonest move first. Not thread-safe.
 *
 * <p>The first line of a move's comment says how many games reached its position, by any order of
 * moves, and how they ended; it is not repeated where a lone game goes on. A game of Go that has no
 * text is turned to follow the lines that are there already. The book keeps all comments, bookmarks
 * and markup, each game's ending, and the headers that all games share.
 *
 * <p>If all records are of one game, as two reviews are, the book is that game: it also keeps the
 * result, the clocks, the analysis, and the headers that only some of them have.
 *
 * <p>A tree has one start. The book takes the commonest, and counts the other games as {@linkplain
 * #gamesLeftOut left out}.
 */
public final class OpeningBook {
  private final int depth;
  private int games;
  private final Map<Origin, Repertoire> byOrigin = new LinkedHashMap<>();

  /** Starts a book of whole games. */
  public OpeningBook() {
    this(Integer.MAX_VALUE);
  }

  /** Starts a book whose lines stop after {@code depth} moves. */
  public OpeningBook(int depth) {
    this.depth = depth;
  }

  /** Adds a game with its variations. Only its main line counts as played. */
  public OpeningBook add(GameRecord game) {
    byOrigin.computeIfAbsent(Origin.of(game), unused -> new Repertoire(game, depth)).add(game);
    games++;
    return this;
  }

  /** Returns how many games are not in the book because they have another start than most. */
  public int gamesLeftOut() {
    return games == 0 ? 0 : games - commonest().games();
  }

  /** Returns what games of other formats lost when their analysis got the first game's spelling. */
  public Set<Loss> losses() {
    return byOrigin.isEmpty() ? Set.of() : commonest().losses();
  }

  /** Whether games had engines' analysis that the book lacks, because it is of different games. */
  public boolean leavesOutAnalysis() {
    return !byOrigin.isEmpty() && commonest().leavesOutAnalysis();
  }

  /**
   * Returns the book as it is so far.
   *
   * @throws IllegalStateException if no game has been added
   */
  public GameRecord build() {
    return build(0);
  }

  /** Like {@link #build()}, but a line stops before a position that fewer games have reached. */
  public GameRecord build(int minGames) {
    return commonest().build(minGames);
  }

  private Repertoire commonest() {
    return byOrigin.values().stream()
        .reduce((best, next) -> next.games() > best.games() ? next : best)
        .orElseThrow(() -> new IllegalStateException("the book has no games"));
  }
}
