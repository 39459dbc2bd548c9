package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.record.EvaluationCurve;
import io.github.kifukit.record.EvaluationCurve.Sample;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An engine's evaluation of the main line as SVG, with black's advantage upwards. The height is the
 * chance to win, so that one scale serves scores, leads and win rates, and a close game is not
 * flattened by its last moves.
 */
@JStache(path = "draw/graph-svg")
public final class GraphPicture {
  // The plot, as in the template.
  private static final int LEFT = 46;
  private static final int TOP = 8;
  private static final int WIDTH = 420;
  private static final int HEIGHT = 132;

  private static final int MOST_TICKS = 7;
  private static final int MARKED_MISTAKES = 3;

  /** The least loss, of a chance to win, that is marked. */
  private static final double BAD_ENOUGH = 0.15;

  record Spot(String x, String y) {}

  /** A label on an axis, at this x or y. */
  record Tick(String at, String text) {}

  private final EvaluationCurve curve;
  private final int movesBefore;

  final boolean isShogi;

  /** How many moves the plot spans. */
  final int moves;

  private GraphPicture(GameRecord record, EvaluationCurve curve) {
    this.curve = curve;
    isShogi = record.start() instanceof Start.Shogi;
    movesBefore = record.start().movesBefore();
    moves = Math.max(1, record.moves().size());
  }

  /** Returns the graph, unless no position of the main line has been judged. */
  public static Optional<SafeXml> draw(GameRecord record) {
    EvaluationCurve curve = record.evaluationCurve();
    return curve.samples().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new SafeXml(
                out -> GraphPictureRenderer.of().execute(new GraphPicture(record, curve), out)));
  }

  List<Spot> points() {
    return curve.samples().stream().map(this::spot).toList();
  }

  Spot first() {
    return spot(curve.samples().get(0));
  }

  Spot last() {
    return spot(curve.samples().get(curve.samples().size() - 1));
  }

  List<Spot> mistakes() {
    return curve.worstMoves(MARKED_MISTAKES).stream()
        .filter(mistake -> mistake.loss() >= BAD_ENOUGH)
        .map(mistake -> spot(mistake.after()))
        .toList();
  }

  /** Round move numbers. */
  List<Tick> moveTicks() {
    int step = 1;
    for (int i = 0; moves / step > MOST_TICKS; i++) {
      step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    List<Tick> ticks = new ArrayList<>();
    for (int ply = (step - movesBefore % step) % step; ply <= moves; ply += step) {
      ticks.add(new Tick(x(ply), String.valueOf(movesBefore + ply)));
    }
    return ticks;
  }

  /** The levels are in the measure that the engine gave. */
  List<Tick> levels() {
    List<Analysis> all = curve.samples().stream().map(Sample::analysis).toList();
    List<Tick> levels = new ArrayList<>();
    if (all.stream().anyMatch(analysis -> analysis.winRate().isPresent())) {
      for (int percent = 0; percent <= 100; percent += 25) {
        levels.add(level(Analysis.EMPTY.withWinRate(percent / 100.0), percent + "%"));
      }
    } else if (isShogi) {
      for (int score : List.of(1000, 300, 0, -300, -1000)) {
        levels.add(level(Analysis.EMPTY.withScore(score), signed(score)));
      }
    } else {
      for (int lead : List.of(8, 3, 0, -3, -8)) {
        levels.add(level(Analysis.EMPTY.withLead(lead), signed(lead)));
      }
    }
    return levels;
  }

  private static String signed(int number) {
    return (number > 0 ? "+" : number < 0 ? "−" : "") + Math.abs(number);
  }

  private static Tick level(Analysis analysis, String text) {
    return new Tick(y(analysis.blacksChance().orElseThrow()), text);
  }

  private Spot spot(Sample sample) {
    return new Spot(x(sample.ply()), y(sample.blacksChance()));
  }

  private String x(int ply) {
    return tenths(LEFT + (double) WIDTH * ply / moves);
  }

  private static String y(double blacksChance) {
    return tenths(TOP + HEIGHT * (1 - blacksChance));
  }

  private static String tenths(double length) {
    return String.valueOf(Math.round(10 * length) / 10.0);
  }
}
