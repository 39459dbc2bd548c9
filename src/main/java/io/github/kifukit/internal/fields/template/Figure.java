package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Up to 50 moves of one line, which a book of Go shows in one diagram. */
final class Figure {
  private static final int MOVES = 50;

  static final Fields<Figure> FIELDS =
      new Fields<Figure>()
          .with("number", figure -> figure.number)
          .with("isMain", figure -> figure.line.isMain())
          .with(
              "firstLabel", figure -> figure.moves().stream().findFirst().map(TemplateNode::label))
          .with("lastLabel", figure -> figure.last().label())
          .with("replaces", figure -> figure.replaced().map(TemplateNode::view))
          .with("board", figure -> figure.last().picture(figure.drawing()))
          .with("notes", figure -> notesOf(figure.last(), figure.drawing()))
          .with("nodes", figure -> TemplateNode.views(figure.steps))
          .with("variations", figure -> views(figure.variations));

  final List<TemplateNode> steps = new ArrayList<>();

  /** For a figure of the main line, those of all variations that branch off in it. */
  final List<Figure> variations = new ArrayList<>();

  private final TemplateLine line;
  private final int number;
  private final int labelBefore;

  private Figure(TemplateLine line, int number, int labelBefore) {
    this.line = line;
    this.number = number;
    this.labelBefore = labelBefore;
  }

  /** Cuts a line into figures. The moves of a variation are labelled from 1. */
  static List<Figure> allOf(TemplateLine line, int firstNumber) {
    Figure figure = new Figure(line, firstNumber, 0);
    List<Figure> figures = new ArrayList<>(List.of(figure));
    int moves = 0;
    int label = 0;
    for (TemplateNode step : line.steps) {
      if (step.hasMove() && moves++ > 0 && moves % MOVES == 1) {
        figure = new Figure(line, firstNumber + figures.size(), label);
        figures.add(figure);
      }
      label = line.isMain() ? step.number : moves;
      figure.steps.add(step);
      step.placeIn(figure, label);
    }
    return figures;
  }

  static List<View<Figure>> views(List<Figure> figures) {
    return figures.stream().map(FIELDS::of).toList();
  }

  /** Returns what the numbered stones of a drawing cannot show, such as "20 at 12". */
  static @Nullable List<String> notesOf(TemplateNode last, Drawing drawing) {
    return last.game.view.isGo() ? new GoFigure(last.cursor(), drawing).notes() : null;
  }

  private TemplateNode last() {
    return steps.get(steps.size() - 1);
  }

  private List<TemplateNode> moves() {
    return steps.stream().filter(TemplateNode::hasMove).toList();
  }

  private Optional<TemplateNode> replaced() {
    return Optional.ofNullable(steps.get(0) == line.first() ? line.replaced() : null);
  }

  private Drawing drawing() {
    return last()
        .game
        .drawing
        .withoutCaption()
        .numbered(new Drawing.Numbering(steps.get(0).node, labelBefore, line.isMain()));
  }
}
