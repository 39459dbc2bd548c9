package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.draw.MoveWords;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.EvaluationCurve.JudgedMove;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps the moves with the greatest {@linkplain JudgedMove#loss loss} in any number of games, and
 * sums up all that were judged. Its memory depends on the limit alone. Not thread-safe.
 */
public final class WorstMoves {
  /**
   * A move that lost something. It holds no part of its record.
   *
   * @param file as given to {@link #add}
   * @param game likewise
   * @param moveName the move as players write it, such as ▲７六歩 or Q16
   * @param bestName likewise for the best move
   */
  public record Row(
      String file,
      int game,
      int number,
      Move move,
      Optional<Move> best,
      double loss,
      String moveName,
      Optional<String> bestName) {}

  private final int limit;
  private final List<Row> rows = new ArrayList<>();
  private long judged;
  private double totalLoss;
  private long withBest;
  private long bestPlayed;

  /** Starts a list of at most {@code limit} moves. */
  public WorstMoves(int limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("the number of moves to list cannot be negative");
    }
    this.limit = limit;
  }

  /** Adds the moves of some sides in a game's main line. The file and the game label its rows. */
  public WorstMoves add(String file, int game, GameRecord record, Set<Color> sides) {
    Cursor before = record.cursor();
    for (JudgedMove each : record.evaluationCurve().moves()) {
      Move move = each.move();
      if (sides.contains(move.color())) {
        double loss = each.loss().orElse(0.0);
        judged += each.loss().isPresent() ? 1 : 0;
        totalLoss += loss;
        withBest += each.best().isPresent() ? 1 : 0;
        bestPlayed += each.best().equals(Optional.of(move)) ? 1 : 0;
        if (loss > 0) {
          each.node().parent().ifPresent(before::goTo);
          String name = nameOf(move, record.start(), before);
          Optional<String> bestName = each.best().map(best -> nameOf(best, record.start(), before));
          keep(new Row(file, game, each.number(), move, each.best(), loss, name, bestName));
        }
      }
    }
    return this;
  }

  private static String nameOf(Move move, Start start, Cursor before) {
    if (move instanceof ShogiMove shogi) {
      return MoveWords.ki2(before.shogiPosition(), shogi, null);
    }
    return move instanceof GoMove stone && start instanceof Start.Go go
        ? MoveWords.gtp(stone, go.size())
        : move.notation();
  }

  /** Adds what another list has gathered, as on another thread. */
  public WorstMoves addAll(WorstMoves other) {
    other.rows().forEach(this::keep);
    judged += other.judged;
    totalLoss += other.totalLoss;
    withBest += other.withBest;
    bestPlayed += other.bestPlayed;
    return this;
  }

  private void keep(Row row) {
    rows.add(row);
    if (rows.size() > 2L * limit) {
      trim();
    }
  }

  private void trim() {
    rows.sort(Comparator.comparingDouble(Row::loss).reversed());
    rows.subList(Math.min(limit, rows.size()), rows.size()).clear();
  }

  /** Returns the moves, the worst first, and equal ones in the order in which they were added. */
  public List<Row> rows() {
    trim();
    return List.copyOf(rows);
  }

  /** Returns how many moves have a loss, even if it is 0. */
  public long movesJudged() {
    return judged;
  }

  /** Returns the mean loss of the {@linkplain #movesJudged judged} moves, if there are any. */
  public Optional<Double> meanLoss() {
    return judged == 0 ? Optional.empty() : Optional.of(totalLoss / judged);
  }

  /** Returns how often the engine's move was played where it is known, from 0 to 1. */
  public Optional<Double> bestRate() {
    return withBest == 0 ? Optional.empty() : Optional.of((double) bestPlayed / withBest);
  }
}
