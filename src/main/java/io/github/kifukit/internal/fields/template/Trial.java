package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.problem.Prospect;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a page needs to let a visitor try a problem, so that the page knows no rule. */
final class Trial {
  static final Fields<Trial> FIELDS =
      new Fields<Trial>()
          .with("blankBoard", trial -> Blanks.partOf(trial.steps.get(0).game.view, trial.window()))
          .with("replay", trial -> Replay.of(trial.steps))
          .with("turns", Trial::turns);

  private record Turn(Trial trial, TemplateNode step, Prospect prospect) {}

  private static final Fields<Turn> TURN =
      new Fields<Turn>()
          .with("node", turn -> turn.step.view())
          .with("overlay", turn -> turn.trial.overlayAt(turn.step))
          .with("remark", turn -> TemplateProblem.remarkOn(turn.step))
          .with("verdict", turn -> turn.prospect.verdict())
          .with(
              "next",
              turn -> turn.prospect.next().map(turn.step.game::stepAt).map(TemplateNode::view))
          .with(
              "isSolvers",
              turn -> turn.step.color().equals(Optional.of(turn.trial.problem.sideToMove())))
          .with("isRightFirstMove", turn -> turn.trial.firstMoves.contains(turn.step))
          .with("isInAnswer", turn -> turn.trial.answer.contains(turn.step))
          .with("origin", turn -> origin(turn.step))
          .with(
              "promotion",
              turn -> turn.step.node.shogiMove().flatMap(move -> promotion(move, turn.step)))
          .with("movable", turn -> turn.trial.movable(turn.step));

  private final Problem problem;
  private final List<TemplateNode> firstMoves;
  private final Set<TemplateNode> answer = new HashSet<>();
  private final List<TemplateNode> steps;
  private @Nullable Window window;

  Trial(
      Problem problem,
      TemplateNode start,
      List<TemplateNode> firstMoves,
      Optional<TemplateNode> answerEnd) {
    this.problem = problem;
    this.firstMoves = firstMoves;
    for (TemplateNode step = answerEnd.orElse(null); step != null; step = step.parent) {
      answer.add(step);
    }
    steps = playableFrom(start);
  }

  /** A shogi piece may be dropped far away, so that board is shown whole. */
  private Window window() {
    if (window == null) {
      TemplateNode start = steps.get(0);
      Color side = start.game.drawing.side();
      window =
          start.game.view.record().start() instanceof Start.Go go
              ? Window.whole(go.size(), side)
                  .around(TemplateProblem.usedPoints(start, steps))
                  .atLeast(TemplateProblem.LEAST_GO_LINES)
              : Window.whole(Window.SHOGI, side);
    }
    return window;
  }

  private @Nullable SafeXml overlayAt(TemplateNode step) {
    Window shown = window();
    return Boards.overlay(step, step.game.drawing.cropped((usual, used) -> shown));
  }

  private List<View<Turn>> turns() {
    return steps.stream()
        .map(step -> TURN.of(new Turn(this, step, problem.prospectAt(step.node).orElseThrow())))
        .toList();
  }

  private List<TemplateNode> playableFrom(TemplateNode start) {
    List<TemplateNode> steps = new ArrayList<>();
    Deque<TemplateNode> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      TemplateNode step = waiting.pop();
      if (problem.prospectAt(step.node).isPresent()) {
        steps.add(step);
        for (int i = step.children.size() - 1; i >= 0; i--) {
          waiting.push(step.children.get(i));
        }
      }
    }
    return steps;
  }

  /** Returns the place that a shogi move leaves, or the name of the piece that it drops. */
  private static Optional<String> origin(TemplateNode step) {
    return step.node
        .shogiMove()
        .map(move -> move.from().map(Trial::placeOf).orElse(move.piece().type().japanese()));
  }

  /** Says whether a move promotes, but only where the player had the choice. */
  private static Optional<String> promotion(ShogiMove move, TemplateNode step) {
    Position before = step.cursorBefore().shogiPosition();
    ShogiMove other =
        new ShogiMove(move.piece(), move.from().orElse(null), move.to(), !move.promotes());
    boolean hadChoice = move.mayPromote() && before.violationOf(other).isEmpty();
    return hadChoice ? Optional.of(move.promotes() ? "yes" : "no") : Optional.empty();
  }

  /** Returns what the solver can pick up, named as by {@link #origin}. */
  private List<String> movable(TemplateNode step) {
    if (!step.game.view.isShogi()) {
      return List.of();
    }
    Position position = step.cursor().shogiPosition();
    List<String> origins = new ArrayList<>();
    for (Square square : Square.all()) {
      if (position
          .pieceAt(square)
          .filter(piece -> piece.color() == problem.sideToMove())
          .isPresent()) {
        origins.add(placeOf(square));
      }
    }
    for (PieceType type : PieceType.IN_HAND) {
      if (position.inHand(problem.sideToMove(), type) > 0) {
        origins.add(type.japanese());
      }
    }
    return origins;
  }

  private static String placeOf(Square square) {
    return Place.textOf(Window.pointOf(square));
  }
}
