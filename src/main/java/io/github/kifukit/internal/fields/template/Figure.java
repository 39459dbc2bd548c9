package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.FigureStyle;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.property.Remarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves of one line, which a book of Go shows in one diagram. */
final class Figure {
  private static final int USUAL_MOVES = 50;

  static final Fields<Figure> FIELDS =
      new Fields<Figure>()
          .with("number", figure -> figure.number)
          .with(
              "caption",
              figure ->
                  figure
                      .asked
                      .filter(unused -> figure.style.hasName())
                      .flatMap(Remarks.Figure::name))
          .with("isMain", figure -> figure.line.isMain())
          .with(
              "firstLabel", figure -> figure.moves().stream().findFirst().map(TemplateNode::label))
          .with("lastLabel", figure -> figure.last().label())
          .with("replaces", figure -> figure.replaced().map(TemplateNode::view))
          .with("board", figure -> figure.last().picture(figure.drawing()))
          .with("layout", figure -> TemplateLayout.of(figure.last(), figure.drawing()))
          .with("notes", figure -> figure.last().notesOn(figure.drawing()))
          .with("nodes", figure -> TemplateNode.views(figure.steps))
          .with("variations", figure -> Figure.FIELDS.ofEach(figure.variations));

  private final List<TemplateNode> steps = new ArrayList<>();

  /** For a figure of the main line, those of all variations that branch off in it. */
  private final List<Figure> variations = new ArrayList<>();

  private final TemplateLine line;
  private final int number;
  private final int labelBefore;

  /** What the record's {@code FG} says of this figure. */
  private Optional<Remarks.Figure> asked = Optional.empty();

  /** Where we cut the author's figure, each part has its style. */
  private FigureStyle style;

  private @Nullable Drawing drawing;

  private Figure(TemplateLine line, int number, int labelBefore, FigureStyle style) {
    this.style = style;
    this.line = line;
    this.number = number;
    this.labelBefore = labelBefore;
  }

  /** Puts each node of a game's lines into a figure, and returns those of the main line. */
  static List<Figure> layOut(List<TemplateLine> lines) {
    List<Figure> main = allOf(lines.get(0), 1);
    Figure under = main.get(0);
    int diagrams = 0;
    for (TemplateLine line : lines.subList(1, lines.size())) {
      // A variation of a variation follows it, and goes with the same figure.
      Figure left = requireNonNull(line.replaced().orElseThrow().figure);
      under = left.line.isMain() ? left : under;
      List<Figure> figures = allOf(line, diagrams + 1);
      under.variations.addAll(figures);
      diagrams += figures.size();
    }
    return main;
  }

  /**
   * Cuts a line into figures: at {@code FG}, where {@code MN} takes the numbers back, and when one
   * is full. The moves of a variation are labelled from 1.
   */
  private static List<Figure> allOf(TemplateLine line, int firstNumber) {
    Figure figure = new Figure(line, firstNumber, 0, FigureStyle.USUAL);
    List<Figure> figures = new ArrayList<>(List.of(figure));
    int mostMoves = mostMoves(line);
    int moves = 0;
    int label = 0;
    for (TemplateNode step : line.steps) {
      int next = line.isMain() ? step.number : label + (step.hasMove() ? 1 : 0);
      boolean goesBack = next < label + (step.hasMove() ? 1 : 0);
      boolean isFull = moves > 0 && (goesBack || (step.hasMove() && moves == mostMoves));
      if (isFull || (startsFigure(step) && (moves > 0 || figure.asked.isPresent()))) {
        figure = new Figure(line, firstNumber + figures.size(), label, figure.style);
        figures.add(figure);
        moves = 0;
      }
      if (startsFigure(step)) {
        figure.asked = step.node.remarks().figure();
        figure.style = FigureStyle.of(figure.asked.orElseThrow());
      }
      moves += step.hasMove() ? 1 : 0;
      label = next;
      figure.steps.add(step);
      step.placeIn(figure, label);
    }
    return figures;
  }

  /** A line that its author has divided is cut no further, unless the user says so. */
  private static int mostMoves(TemplateLine line) {
    boolean isDivided = false;
    boolean hasMoved = false;
    for (TemplateNode step : line.steps) {
      isDivided |= hasMoved && startsFigure(step);
      hasMoved |= step.hasMove();
    }
    return line.first()
        .game
        .list
        .movesPerFigure
        .orElse(isDivided ? Integer.MAX_VALUE : USUAL_MOVES);
  }

  private static boolean startsFigure(TemplateNode step) {
    return step.node.isAnnotated() && step.node.remarks().figure().isPresent();
  }

  private TemplateNode last() {
    return steps.get(steps.size() - 1);
  }

  private List<TemplateNode> moves() {
    return steps.stream().filter(TemplateNode::hasMove).toList();
  }

  private Optional<TemplateNode> replaced() {
    return steps.get(0) == line.first() ? line.replaced() : Optional.empty();
  }

  private Drawing drawing() {
    if (drawing == null) {
      Drawing.Numbering numbering =
          new Drawing.Numbering(steps.get(0).node, labelBefore, line.isMain());
      drawing = last().game.drawing.withoutCaption().styled(style).numbered(numbering);
    }
    return drawing;
  }
}
