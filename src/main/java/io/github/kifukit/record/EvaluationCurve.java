package io.github.kifukit.record;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.NodeAnalysis.Verdicts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How an engine judged the main line of a game, move by move. Immutable. */
public final class EvaluationCurve {
  /**
   * The verdict on one position.
   *
   * @param ply how many moves lead to it
   * @param node where it is in the record
   * @param analysis its best search that has a score, a mate, a win rate or a lead
   */
  public record Sample(int ply, Node node, Analysis analysis) {
    /** Returns black's chance to win, as {@link Analysis#blacksChance} estimates it. */
    public double blacksChance() {
      return analysis.blacksChance().orElseThrow();
    }
  }

  /**
   * A move of the main line, and what the engine made of it.
   *
   * @param node where it is in the record
   * @param number its {@linkplain Cursor#moveNumber number}
   * @param search as in {@link GameRecord#searchesBeforeMoves}
   * @param best the move that the engine expected in its place, which may be the same
   * @param loss how much of a chance to win the player lost, from 0 to 1. It is 0 for the engine's
   *     own move, and empty unless the positions before and after it were both searched
   */
  public record JudgedMove(
      Node node, int number, Analysis search, Optional<Move> best, Optional<Double> loss) {
    /** Returns the move that was played. */
    public Move move() {
      return node.move().orElseThrow();
    }
  }

  /**
   * A move after which its player stood worse than before.
   *
   * @param before the position in which it was played
   * @param after the position that it led to
   */
  public record Mistake(Sample before, Sample after) {
    /** Returns the move. */
    public Move move() {
      return after.node.move().orElseThrow();
    }

    /** Returns how much of a chance to win the player lost, from 0 to 1. */
    public double loss() {
      return Math.max(0, move().color().sign() * (before.blacksChance() - after.blacksChance()));
    }
  }

  /** A position, which lasts over the nodes that neither move nor set up stones. */
  private static final class Stand {
    final int ply;
    final Verdicts first;
    Analysis atItsNodes = Analysis.EMPTY;
    @Nullable Sample sample;

    Stand(int ply, Verdicts first) {
      this.ply = ply;
      this.first = first;
    }
  }

  private final List<Sample> samples = new ArrayList<>();
  private final List<JudgedMove> moves = new ArrayList<>();
  private final List<Mistake> mistakes = new ArrayList<>();

  EvaluationCurve(GameRecord record) {
    List<Verdicts> mainLine = NodeAnalysis.alongMainLine(record);
    List<Stand> stands = standsOf(mainLine);
    sample(stands);
    List<Analysis> searches = NodeAnalysis.beforeEachMove(mainLine);
    int movesBefore = record.start().movesBefore();
    for (int i = 1; i < stands.size(); i++) {
      Stand after = stands.get(i);
      if (after.first.node().hasMove()) {
        judge(stands.get(i - 1), after, movesBefore + after.ply, searches.get(moves.size()));
      }
    }
  }

  private static List<Stand> standsOf(List<Verdicts> mainLine) {
    Stand stand = new Stand(0, mainLine.get(0));
    List<Stand> stands = new ArrayList<>(List.of(stand));
    for (Verdicts at : mainLine) {
      if (at.node().hasMove() || hasSetup(at)) {
        stand = new Stand(stand.ply + (at.node().hasMove() ? 1 : 0), at);
        stands.add(stand);
      }
      stand.atItsNodes =
          isVerdict(stand.atItsNodes)
              ? stand.atItsNodes
              : hasAnalysis(at) ? at.others() : at.movers();
    }
    return stands;
  }

  /**
   * A player's search sees the position before its move, and so is the first to see the opponent's
   * blunder. But no player searches at the start: a record with a verdict there was analysed node
   * by node, even if its format spells that as it does a player's search.
   */
  private void sample(List<Stand> stands) {
    boolean isAnalysed =
        stands.stream().anyMatch(stand -> stand.ply == 0 && isVerdict(stand.atItsNodes));
    for (int i = 0; i < stands.size(); i++) {
      Stand stand = stands.get(i);
      Analysis verdict = stand.atItsNodes;
      if (!isAnalysed && i + 1 < stands.size() && !hasAnalysis(stand.first)) {
        Verdicts next = stands.get(i + 1).first;
        verdict = isVerdict(next.movers()) && !hasSetup(next) ? next.movers() : verdict;
      }
      if (isVerdict(verdict)) {
        stand.sample = new Sample(stand.ply, stand.first.node(), verdict);
        samples.add(stand.sample);
      }
    }
  }

  private void judge(Stand before, Stand after, int number, Analysis search) {
    Node node = after.first.node();
    Move move = node.move().orElseThrow();
    Optional<Move> best = Optional.empty();
    Optional<Double> loss = Optional.empty();
    if (!hasSetup(after.first)) {
      best = before.atItsNodes.nextMove().filter(it -> it.color() == move.color());
      if (before.sample != null && after.sample != null && areTwo(before.sample, after.sample)) {
        Mistake change = new Mistake(before.sample, after.sample);
        // What seems lost by the engine's own move is only what it saw one move later.
        loss = Optional.of(best.equals(Optional.of(move)) ? 0 : change.loss());
        if (loss.get() > 0) {
          mistakes.add(change);
        }
      }
    }
    moves.add(new JudgedMove(node, number, search, best, loss));
  }

  /** A player's search may stand for the positions on both sides of its move. */
  @SuppressWarnings("ReferenceEquality") // Two searches may well have equal figures.
  private static boolean areTwo(Sample before, Sample after) {
    return before.analysis != after.analysis;
  }

  /** A runner-up of the mover's search, known by its engine and size, is no analysis of its own. */
  private static boolean hasAnalysis(Verdicts at) {
    boolean isRunnerUp =
        at.movers().nodes().isPresent()
            && at.movers().nodes().equals(at.others().nodes())
            && at.movers().engine().equals(at.others().engine());
    return isVerdict(at.others()) && !isRunnerUp;
  }

  private static boolean hasSetup(Verdicts at) {
    return Stones.hasSetup(at.node().properties());
  }

  private static boolean isVerdict(Analysis search) {
    return !search.equals(Analysis.EMPTY);
  }

  /** Returns a sample for each position that has been judged, in the order of play. */
  public List<Sample> samples() {
    return List.copyOf(samples);
  }

  /** Returns every move of the main line, in the order of play. */
  public List<JudgedMove> moves() {
    return List.copyOf(moves);
  }

  /**
   * Returns the moves with the greatest {@linkplain JudgedMove#loss loss}, the worst first. The
   * measure is the chance to win, so that a slip in a game that is decided already weighs little.
   *
   * @param limit how many at most
   */
  public List<Mistake> worstMoves(int limit) {
    return mistakes.stream()
        .sorted(Comparator.comparingDouble(Mistake::loss).reversed())
        .limit(limit)
        .toList();
  }
}
