package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.internal.draw.ShogiFigure;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.property.Remarks;
import io.github.kifukit.property.Setup;
import io.github.kifukit.record.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position to solve, and its answer. */
final class Problem {
  static final Fields<Problem> FIELDS =
      new Fields<Problem>()
          .with("number", problem -> problem.number)
          .with("game", problem -> problem.start.game.fields())
          .with("title", Problem::title)
          .with("commentary", Problem::commentary)
          .with("toPlay", Problem::toPlay)
          .with("isBlack", problem -> problem.toPlay() == Color.BLACK)
          .with("board", problem -> problem.start.picture(problem.drawing))
          .with("answer", problem -> TemplateNode.views(problem.answer))
          .with("length", problem -> problem.length() == 0 ? null : problem.length())
          .with("remarks", Problem::remarks)
          .with("answerBoard", Problem::answerBoard)
          .with("notes", problem -> Figure.notesOf(problem.last(), problem.answerDrawing()));

  /**
   * Collections of Go problems keep the wrong tries too, often first, and mark the right one so.
   */
  private static final Pattern SAYS_RIGHT =
      Pattern.compile("RIGHT|^\\W*(?i:correct)\\b|(?<!不)正解|정해");

  // A closer crop would give the answer away.
  private static final int LEAST_GO_LINES = 8;
  private static final int LEAST_SHOGI_LINES = 6;

  private record Remark(TemplateNode step, String comment) {}

  private static final Fields<Remark> REMARK =
      new Fields<Remark>()
          .with("node", remark -> remark.step.view())
          .with("comment", Remark::comment);

  private final int number;
  private final TemplateNode start;
  private final List<TemplateNode> answer;
  private final Drawing drawing;

  Problem(int number, TemplateNode start) {
    this.number = number;
    this.start = start;
    answer = answerTo(start);
    // The answer has to fit the same part of the board.
    Set<Point> used = new HashSet<>(usedPoints(start));
    for (TemplateNode step : answer) {
      Boards.pointOf(step).ifPresent(used::add);
    }
    int lines = start.game.view.isGo() ? LEAST_GO_LINES : LEAST_SHOGI_LINES;
    drawing =
        start
            .game
            .drawing
            .withoutCaption()
            .cropped((usual, own) -> usual.around(used).atLeast(lines));
  }

  /** A game is one problem, unless it branches before any move into nodes that set up stones. */
  static List<TemplateNode> startsIn(Game game) {
    List<TemplateNode> starts = new ArrayList<>();
    Deque<TemplateNode> waiting =
        new ArrayDeque<>(game.hasBoard() ? List.of(game.root()) : List.of());
    while (!waiting.isEmpty()) {
      TemplateNode step = waiting.pop();
      List<TemplateNode> further = step.children.stream().filter(Problem::leadsToSetup).toList();
      boolean hasAnswer = step.children.stream().anyMatch(TemplateNode::hasMove);
      if (further.isEmpty() || hasAnswer) {
        starts.add(step);
      }
      for (int i = further.size() - 1; i >= 0; i--) {
        waiting.push(further.get(i));
      }
    }
    return starts;
  }

  /** A node without stones of its own may be a chapter, with problems below it. */
  private static boolean leadsToSetup(TemplateNode step) {
    return !step.hasMove()
        && (setsUpStones(step) || step.children.stream().anyMatch(Problem::setsUpStones));
  }

  private static boolean setsUpStones(TemplateNode step) {
    Setup setup = step.node.setup();
    return !step.hasMove() && !(setup.black().isEmpty() && setup.white().isEmpty());
  }

  /** Returns the first line that is marked as right, or else the main one. */
  private static List<TemplateNode> answerTo(TemplateNode start) {
    List<TemplateNode> tries = start.children.stream().filter(step -> !leadsToSetup(step)).toList();
    if (tries.isEmpty()) {
      return List.of();
    }
    TemplateNode last =
        (start.game.view.isGo() ? firstMarkedRight(tries) : Optional.<TemplateNode>empty())
            .orElse(tries.get(0));
    while (!last.children.isEmpty()) {
      last = last.children.get(0);
    }
    List<TemplateNode> answer = new ArrayList<>();
    for (TemplateNode step = last; step != null && step != start; step = step.parent) {
      answer.add(step);
    }
    Collections.reverse(answer);
    return answer;
  }

  private static Optional<TemplateNode> firstMarkedRight(List<TemplateNode> tries) {
    for (TemplateNode first : tries) {
      for (TemplateNode step : first.withAllBelow()) {
        if (step.commentary().filter(SAYS_RIGHT.asPredicate()).isPresent()
            || step.name().filter(SAYS_RIGHT.asPredicate()).isPresent()
            || (step == first && step.node.remarks().strength(Remarks.Judgement.GOOD_MOVE) > 0)) {
          return Optional.of(step);
        }
      }
    }
    return Optional.empty();
  }

  private static List<Point> usedPoints(TemplateNode step) {
    return step.game.view.isShogi()
        ? ShogiFigure.usedPoints(step.cursor().shogiPosition())
        : List.copyOf(new GoFigure(step.cursor(), step.game.drawing).usedPoints());
  }

  private boolean isWholeGame() {
    return start.parent == null
        || (start.parent.parent == null && start.parent.children.size() == 1);
  }

  private Optional<String> title() {
    Optional<String> ofGame =
        start.game.view.info().get(Field.TITLE).filter(unused -> isWholeGame());
    return start.node.remarks().name().filter(name -> !name.isBlank()).or(() -> ofGame);
  }

  private Optional<String> commentary() {
    return start
        .commentary()
        .or(() -> start.game.root().commentary().filter(unused -> isWholeGame()));
  }

  private Color toPlay() {
    return answer.stream()
        .flatMap(step -> step.color().stream())
        .findFirst()
        .orElseGet(
            () ->
                start.game.view.isShogi()
                    ? start.cursor().shogiPosition().sideToMove()
                    : start.cursor().goPosition().sideToMove());
  }

  /** Returns the comments on the answer, without the word that only marks it for programs. */
  private List<View<Remark>> remarks() {
    return answer.stream()
        .map(step -> new Remark(step, step.commentary().orElse("").replace("RIGHT", "").strip()))
        .filter(remark -> !remark.comment.isEmpty())
        .map(REMARK::of)
        .toList();
  }

  private long length() {
    return answer.stream().filter(TemplateNode::hasMove).count();
  }

  private TemplateNode last() {
    return answer.isEmpty() ? start : answer.get(answer.size() - 1);
  }

  private Drawing answerDrawing() {
    return answer.isEmpty()
        ? drawing
        : drawing.numbered(new Drawing.Numbering(answer.get(0).node, 0, false));
  }

  private @Nullable Svg answerBoard() {
    return length() == 0 ? null : last().picture(answerDrawing());
  }
}
