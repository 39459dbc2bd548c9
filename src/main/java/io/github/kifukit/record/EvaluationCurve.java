package io.github.kifukit.record;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How an engine judged the main line of a game, move by move. Immutable. */
public final class EvaluationCurve {
  /**
   * The verdict on one position.
   *
   * @param ply how many moves lead to it
   * @param node where it is in the record
   * @param analysis the node's best analysis that has a score, a mate, a win rate or a lead
   */
  public record Sample(int ply, Node node, Analysis analysis) {
    /** Returns black's chance to win, as {@link Analysis#blacksChance} estimates it. */
    public double blacksChance() {
      return analysis.blacksChance().orElseThrow();
    }
  }

  /**
   * A move after which its player stood worse than before.
   *
   * @param before the position in which it was played; its line starts with a better move
   * @param after the position that it led to
   */
  public record Mistake(Sample before, Sample after) {
    /** Returns the move. */
    public Move move() {
      return after.node.move().orElseThrow();
    }

    /** Returns how much of a chance to win the player lost, from 0 to 1. */
    public double loss() {
      double blacksLoss = before.blacksChance() - after.blacksChance();
      return move().color() == Color.BLACK ? blacksLoss : -blacksLoss;
    }
  }

  private final List<Sample> samples;

  EvaluationCurve(GameRecord record) {
    List<Sample> found = new ArrayList<>();
    for (Walk walk = record.walk(); walk.step() && walk.isEntering(); ) {
      int ply = walk.ply();
      if (found.isEmpty() || found.get(found.size() - 1).ply < ply) {
        walk.analysis().stream()
            .filter(search -> search.blacksChance().isPresent())
            .findFirst()
            .ifPresent(best -> found.add(new Sample(ply, walk.node(), best)));
      }
    }
    samples = List.copyOf(found);
  }

  /** Returns a sample for each position that has been judged, in the order of play. */
  public List<Sample> samples() {
    return samples;
  }

  /**
   * Returns the moves that lost most, the worst first. A move counts only if the positions before
   * and after it have both been judged. The measure is the chance to win, so that a slip in a game
   * that is decided already weighs little.
   *
   * @param limit how many at most
   */
  public List<Mistake> worstMoves(int limit) {
    List<Mistake> mistakes = new ArrayList<>();
    for (int i = 1; i < samples.size(); i++) {
      Sample after = samples.get(i);
      if (after.ply == samples.get(i - 1).ply + 1 && after.node.hasMove()) {
        mistakes.add(new Mistake(samples.get(i - 1), after));
      }
    }
    return mistakes.stream()
        .filter(mistake -> mistake.loss() > 0)
        .sorted(Comparator.comparingDouble(Mistake::loss).reversed())
        .limit(limit)
        .toList();
  }
}
