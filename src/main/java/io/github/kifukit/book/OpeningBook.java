package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Folds games into one tree of variations, with the commonest move first. Not thread-safe.
 *
 * <p>The first line of each move's comment says how many games reached its position, by any order
 * of moves, and how they ended. A game of Go is turned to follow the lines that are there already.
 * The book keeps all comments, bookmarks and markup, each game's ending, and the headers that all
 * games share.
 *
 * <p>If all records are of one game, as two reviews are, the book is that game: it also keeps the
 * result, the clocks, and the headers that only some of them have.
 *
 * <p>A tree has one start. The book takes the commonest, and counts the other games as {@linkplain
 * #gamesLeftOut left out}.
 */
public final class OpeningBook {
  private final int depth;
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
    return this;
  }

  /** Returns how many games are not in the book because they have another start than most. */
  public int gamesLeftOut() {
    int all = byOrigin.values().stream().mapToInt(Repertoire::games).sum();
    return all == 0 ? 0 : all - commonest().games();
  }

  /** Returns what games of other formats lost when their analysis got the first game's spelling. */
  public Set<Loss> losses() {
    return byOrigin.isEmpty() ? Set.of() : Set.copyOf(commonest().losses);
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
