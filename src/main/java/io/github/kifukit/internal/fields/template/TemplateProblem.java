package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.draw.ShogiFigure;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.problem.Attempt;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.problem.Verdict;
import io.github.kifukit.property.Markup;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem as a template sees it. */
final class TemplateProblem {
  private static final Fields<TemplateNode> FIRST_MOVE =
      new Fields<TemplateNode>()
          .with("node", TemplateNode::view)
          .with("letter", TemplateProblem::letter);

  private static final Fields<TemplateProblem> FIELDS =
      new Fields<TemplateProblem>()
          .with("number", problem -> problem.number)
          .with("game", problem -> problem.start.game.fields())
          .with("title", problem -> problem.source.title())
          .with("subtitle", TemplateProblem::subtitle)
          .with("isWholeRecord", problem -> problem.source.isWholeRecord())
          .with("commentary", TemplateProblem::commentary)
          .with("toPlay", problem -> problem.source.sideToMove())
          .with("isBlack", problem -> problem.source.sideToMove() == Color.BLACK)
          .with("board", problem -> problem.start.picture(problem.drawing))
          .with("start", problem -> problem.start.view())
          .with("layout", problem -> TemplateLayout.of(problem.start, problem.drawing))
          .with("answerLayout", problem -> TemplateLayout.of(problem.last(), problem.answerDrawing))
          .with("answer", problem -> TemplateNode.views(problem.answer))
          .with("isUnsettled", problem -> problem.answer.isEmpty() && !problem.hasNoSolution())
          .with("hasNoSolution", TemplateProblem::hasNoSolution)
          .with("firstMoves", problem -> FIRST_MOVE.ofEach(problem.firstMoves()))
          .with("trial", TemplateProblem::trial)
          .with("length", problem -> problem.length() == 0 ? null : problem.length())
          .with("remarks", TemplateProblem::remarks)
          .with("answerBoard", TemplateProblem::answerBoard)
          .with("notes", problem -> problem.last().notesOn(problem.answerDrawing));

  private static final Pattern MARKER = Pattern.compile("(?<![A-Z])RIGHT(?![A-Z])");

  private static final Pattern ONLY_A_NUMBER =
      Pattern.compile("(?i)(?:problem|no\\.?|#|第|問題?)? ?0*([1-9]\\d*)問?");

  // A closer crop would give the answer away.
  static final int LEAST_GO_LINES = 8;
  private static final int LEAST_SHOGI_LINES = 6;

  private record Remark(TemplateNode step, String comment) {}

  private static final Fields<Remark> REMARK =
      new Fields<Remark>()
          .with("node", remark -> remark.step.view())
          .with("comment", Remark::comment);

  private final int number;
  private final Problem source;
  private final TemplateNode start;
  private final List<TemplateNode> answer;
  private final Drawing drawing;
  private final Drawing answerDrawing;

  private TemplateProblem(int number, Game game, Problem source) {
    this.number = number;
    this.source = source;
    start = game.stepAt(source.start());
    answer =
        source.answer().map(Attempt::nodes).orElse(List.of()).stream().map(game::stepAt).toList();
    // The answer has to fit the same part of the board.
    Set<Point> used = usedPoints(start, answer);
    int lines = game.view.isGo() ? LEAST_GO_LINES : LEAST_SHOGI_LINES;
    drawing =
        game.drawing.withoutCaption().cropped((usual, own) -> usual.around(used).atLeast(lines));
    answerDrawing =
        answer.isEmpty()
            ? drawing
            : drawing.numbered(new Drawing.Numbering(answer.get(0).node, 0, false));
  }

  /** Returns the views of a game's problems, whose numbers go on after {@code before}. */
  static List<View<TemplateProblem>> views(Game game, List<Problem> problems, int before) {
    return IntStream.range(0, problems.size())
        .mapToObj(i -> FIELDS.of(new TemplateProblem(before + i + 1, game, problems.get(i))))
        .toList();
  }

  /** Returns the points that a position uses, and those on which some later nodes play. */
  static Set<Point> usedPoints(TemplateNode start, List<TemplateNode> later) {
    Set<Point> used =
        new HashSet<>(
            start.game.view.isShogi()
                ? ShogiFigure.usedPoints(start.cursor().shogiPosition())
                : new GoFigure(start.cursor(), start.game.drawing).usedPoints());
    later.forEach(step -> Boards.pointOf(step).ifPresent(used::add));
    return used;
  }

  /** Returns the title, unless it only repeats the number that a heading shows beside it. */
  private Optional<String> subtitle() {
    return source.title().filter(title -> !isOwnNumber(Japanese.narrow(title)));
  }

  private boolean isOwnNumber(String title) {
    Matcher named = ONLY_A_NUMBER.matcher(title);
    return named.matches() && named.group(1).equals(String.valueOf(number));
  }

  /** Returns the node of each right first move, at its first place in the record. */
  private List<TemplateNode> firstMoves() {
    Map<Move, TemplateNode> nodes = new LinkedHashMap<>();
    for (Attempt attempt : source.attempts()) {
      if (attempt.verdict() != Verdict.WRONG
          && source.rightFirstMoves().contains(attempt.firstMove())) {
        nodes.computeIfAbsent(attempt.firstMove(), unused -> firstMoveOf(attempt));
      }
    }
    return List.copyOf(nodes.values());
  }

  private TemplateNode firstMoveOf(Attempt attempt) {
    return attempt.nodes().stream()
        .map(start.game::stepAt)
        .filter(TemplateNode::hasMove)
        .findFirst()
        .orElseThrow();
  }

  /** Returns the label that the question put on the point of a first move. */
  private static Optional<String> letter(TemplateNode move) {
    Optional<Point> point = move.node.goMove().flatMap(GoMove::point);
    return Stream.iterate(move.parent, Objects::nonNull, above -> above.parent)
        .filter(unused -> point.isPresent())
        .flatMap(above -> above.cursor().markup().labels().stream())
        .filter(label -> point.equals(Optional.of(label.point())))
        .map(Markup.Label::text)
        .findFirst();
  }

  private boolean hasNoSolution() {
    return source.attempts().stream().allMatch(attempt -> attempt.verdict() == Verdict.WRONG);
  }

  private @Nullable View<Trial> trial() {
    if (source.prospectAt(source.start()).isEmpty()) {
      return null;
    }
    List<TemplateNode> firstMoves = firstMoves();
    Optional<TemplateNode> answerEnd =
        answer.isEmpty() ? firstMoves.stream().findFirst() : Optional.of(last());
    return Trial.FIELDS.of(new Trial(source, start, firstMoves, answerEnd));
  }

  /** Returns a node's comment, without the word that only marks it for programs. */
  static String remarkOn(TemplateNode step) {
    return step.commentary().map(text -> MARKER.matcher(text).replaceAll("").strip()).orElse("");
  }

  private Optional<String> commentary() {
    return start
        .commentary()
        .or(() -> start.game.root().commentary().filter(unused -> source.isWholeRecord()));
  }

  private List<View<Remark>> remarks() {
    return answer.stream()
        .map(step -> new Remark(step, remarkOn(step)))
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

  private @Nullable SafeXml answerBoard() {
    return length() == 0 ? null : last().picture(answerDrawing);
  }
}
