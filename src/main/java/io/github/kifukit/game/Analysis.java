package io.github.kifukit.game;

import io.github.kifukit.internal.text.LazyList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one search of an engine found in a position. Every figure is in black's view, whoever is to
 * move and however the program that wrote it counts.
 *
 * <pre>{@code
 * Analysis found = Analysis.EMPTY.withScore(97).withDepth(17).withEngine("sample");
 * }</pre>
 *
 * @param score in shogi engines' points, where a pawn is worth about 100
 * @param mate a forced mate
 * @param winRate black's chance to win, from 0 to 1
 * @param lead by how many points black is expected to win a game of Go
 * @param depth how many moves deep the engine searched
 * @param nodes how many positions it searched; in Go, its visits
 * @param engine its name
 * @param line the moves that it expects next, as far as they can be played. In shogi they are
 *     worked out when first asked for
 */
public record Analysis(
    Optional<Integer> score,
    Optional<Mate> mate,
    Optional<Double> winRate,
    Optional<Double> lead,
    Optional<Integer> depth,
    Optional<Long> nodes,
    Optional<String> engine,
    List<Move> line) {

  /** Says nothing. The {@code with} methods add to it. */
  public static final Analysis EMPTY =
      new Analysis(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          List.of());

  /** A score of this size makes the odds e to 1, by the rule of thumb of shogi programs. */
  private static final double SCORE_SCALE = 600;

  /** The same for a lead in Go. It is rough: the same lead is worth more late in the game. */
  private static final double LEAD_SCALE = 5;

  /**
   * A forced mate.
   *
   * @param winner the side that mates
   * @param moves how many moves of both sides it takes, if the engine says
   */
  public record Mate(Color winner, Optional<Integer> moves) {
    /** Checks that the number of moves is not negative. */
    public Mate {
      if (moves.orElse(0) < 0) {
        throw new IllegalArgumentException("a mate cannot take a negative number of moves");
      }
    }

    /** Returns a mate in a number of moves. */
    public static Mate in(int moves, Color winner) {
      return new Mate(winner, Optional.of(moves));
    }
  }

  /** Checks that each figure is in its range, and copies the line. */
  public Analysis {
    line = LazyList.immutable(line);
    if (winRate.isPresent() && !(winRate.get() >= 0 && winRate.get() <= 1)) {
      throw new IllegalArgumentException("a win rate is from 0 to 1");
    }
    if ((lead.isPresent() && !Double.isFinite(lead.get()))
        || (score.isPresent() && score.get() == Integer.MIN_VALUE)) {
      throw new IllegalArgumentException("a score or a lead must fit either side's view");
    }
    if ((depth.isPresent() && depth.get() < 0) || (nodes.isPresent() && nodes.get() < 0)) {
      throw new IllegalArgumentException("a depth or a count of nodes is not negative");
    }
  }

  /** Returns a copy with a score. */
  public Analysis withScore(int points) {
    return new Analysis(Optional.of(points), mate, winRate, lead, depth, nodes, engine, line);
  }

  /** Returns a copy with a mate. */
  public Analysis withMate(Mate found) {
    return new Analysis(score, Optional.of(found), winRate, lead, depth, nodes, engine, line);
  }

  /** Returns a copy with black's chance to win, from 0 to 1. */
  public Analysis withWinRate(double rate) {
    return new Analysis(score, mate, Optional.of(rate), lead, depth, nodes, engine, line);
  }

  /** Returns a copy with black's lead in points. */
  public Analysis withLead(double points) {
    return new Analysis(score, mate, winRate, Optional.of(points), depth, nodes, engine, line);
  }

  /** Returns a copy with a depth. */
  public Analysis withDepth(int moves) {
    return new Analysis(score, mate, winRate, lead, Optional.of(moves), nodes, engine, line);
  }

  /** Returns a copy with a count of nodes. */
  public Analysis withNodes(long count) {
    return new Analysis(score, mate, winRate, lead, depth, Optional.of(count), engine, line);
  }

  /** Returns a copy with the engine's name. */
  public Analysis withEngine(String name) {
    return new Analysis(score, mate, winRate, lead, depth, nodes, Optional.of(name), line);
  }

  /** Returns a copy with the moves that follow. */
  public Analysis withLine(List<? extends Move> moves) {
    return new Analysis(
        score, mate, winRate, lead, depth, nodes, engine, LazyList.immutable(moves));
  }

  /** Returns a copy that takes from another analysis whatever this one lacks. */
  public Analysis or(Analysis other) {
    return new Analysis(
        either(score, other.score),
        either(mate, other.mate),
        either(winRate, other.winRate),
        either(lead, other.lead),
        either(depth, other.depth),
        either(nodes, other.nodes),
        either(engine, other.engine),
        line.isEmpty() ? other.line : line);
  }

  /**
   * Returns black's chance to win, from 0 to 1, as one scale for all engines. It is 0 or 1 for a
   * mate, else the win rate, and else an estimate from the score or the lead.
   */
  public Optional<Double> blacksChance() {
    return either(
        either(mate.map(found -> found.winner == Color.BLACK ? 1.0 : 0.0), winRate),
        either(
            score.map(points -> logistic(points / SCORE_SCALE)),
            lead.map(points -> logistic(points / LEAD_SCALE))));
  }

  /** Returns the first move of the line, which costs far less than all of it. */
  public Optional<Move> nextMove() {
    return line.isEmpty() ? Optional.empty() : Optional.of(line.get(0));
  }

  /** Compares the lines last, so that they are seldom worked out for it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Analysis that
        && score.equals(that.score)
        && mate.equals(that.mate)
        && winRate.equals(that.winRate)
        && lead.equals(that.lead)
        && depth.equals(that.depth)
        && nodes.equals(that.nodes)
        && engine.equals(that.engine)
        && line.equals(that.line);
  }

  @Override
  public int hashCode() {
    return Objects.hash(score, mate, winRate, lead, depth, nodes, engine, line);
  }

  private static <T> Optional<T> either(Optional<T> first, Optional<T> second) {
    return first.isPresent() ? first : second;
  }

  private static double logistic(double advantage) {
    return 1 / (1 + Math.exp(-advantage));
  }
}
