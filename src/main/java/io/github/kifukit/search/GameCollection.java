package io.github.kifukit.search;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.BatchResult;
import io.github.kifukit.batch.Selector;
import io.github.kifukit.record.Start;
import java.util.List;
import java.util.stream.Stream;

/**
 * Games that are read once and kept in memory, to answer query after query on all cores. It takes
 * about 12 KB for a game of 200 moves. Immutable.
 *
 * <pre>{@code
 * GameCollection games = GameCollection.load(Batch.of(Inputs.in(Path.of("games.zip"))));
 * games.find(Query.ALL.showing(BoardPattern.parse(". X . / X . X / . X ."))).size();
 * }</pre>
 */
public final class GameCollection {
  private record IndexedGame(BatchResult result, MainLine line) {}

  private final List<IndexedGame> entries;
  private final List<BatchResult> failures;

  private GameCollection(List<IndexedGame> entries, List<BatchResult> failures) {
    this.entries = entries;
    this.failures = failures;
  }

  /** Reads all games of a batch. What cannot be read is among the {@link #failures}. */
  public static GameCollection load(Batch batch) {
    try (Stream<BatchResult> all = batch.stream()) {
      List<BatchResult> results = all.toList();
      return new GameCollection(
          results.parallelStream().filter(BatchResult::isOk).map(GameCollection::entry).toList(),
          results.stream().filter(result -> !result.isOk()).toList());
    }
  }

  private static IndexedGame entry(BatchResult result) {
    MainLine line = new MainLine(result.record());
    if (line.record.start() instanceof Start.Go) {
      // Replayed now, after which queries on any thread only read it.
      line.goChanges().complete();
    }
    return new IndexedGame(result, line);
  }

  /** Returns how many games could be read. */
  public int size() {
    return entries.size();
  }

  /** Returns the bad games, and the inputs that could not be read. */
  public List<BatchResult> failures() {
    return failures;
  }

  /**
   * Returns the games that meet a query, in input order. {@link Query#match} says at which move.
   */
  public List<BatchResult> find(Query query) {
    return select(query).stream().map(IndexedGame::result).toList();
  }

  /**
   * Returns the moves that followed the query's pattern, as {@link NextMoves#rows} does.
   *
   * @throws IllegalArgumentException unless the query has exactly one pattern
   */
  public List<NextMoves.Row> nextMoves(Query query) {
    if (query.patterns().size() != 1) {
      throw new IllegalArgumentException("the next moves are those after one position or pattern");
    }
    NextMoves next = new NextMoves();
    select(query).parallelStream()
        .map(game -> NextMoves.Row.of(game.line.record, query.match(game.line).orElseThrow()))
        .forEachOrdered(next::add);
    return next.rows();
  }

  /** Returns the groups of games that have the same start and main line. */
  public List<List<BatchResult>> duplicates() {
    Duplicates<BatchResult> duplicates = new Duplicates<>();
    entries.forEach(game -> duplicates.add(game.line.record, game.result));
    return duplicates.groups();
  }

  private List<IndexedGame> select(Query query) {
    Selector firstOfEach = query.firstOfEach();
    return entries.parallelStream().filter(game -> query.test(game.line)).toList().stream()
        .filter(game -> firstOfEach.examine(game.result.game().orElseThrow()).takes())
        .toList();
  }
}
