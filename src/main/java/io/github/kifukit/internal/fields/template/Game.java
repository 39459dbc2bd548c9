package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GraphPicture;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.internal.fields.OpeningFields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game as a template sees it. */
final class Game {
  static final Fields<Game> FIELDS =
      OpeningFields.addedTo(GameView.FIELDS, GameView::opening)
          .<Game>through(game -> game.view)
          .with("id", game -> game.id)
          .with("isShogi", game -> game.view.isShogi())
          .with("isGo", game -> game.view.isGo())
          .with("isFlipped", game -> game.drawing.side() == Color.WHITE)
          .with("hasUsualStart", Game::hasUsualStart)
          .with("title", game -> GameWords.title(game.view.info()))
          .with("result", game -> GameWords.result(game.view.record()))
          .with("moveCount", game -> game.view.record().moves().size())
          .with("facts", game -> GameWords.facts(game.view.info()))
          .with("ownProblems", game -> game.list.problemsOf(game))
          .with("posed", game -> TemplateProblem.views(game, game.posed(), 0))
          .with("grid", game -> Boards.grid(game.view.record().start()))
          .with("boardName", game -> Blanks.boardName(game.view))
          .with("croppedBoards", Blanks::croppedIn)
          .with("replay", game -> Replay.of(game.steps()))
          .with("nodes", game -> TemplateNode.views(game.steps()))
          .with("root", game -> game.root().view())
          .with("last", game -> game.last().view())
          .with("mainLine", game -> TemplateNode.views(game.mainLine().steps))
          .with("lines", game -> TemplateLine.FIELDS.ofEach(game.lines()))
          .with("figures", game -> Figure.FIELDS.ofEach(game.figures()))
          .with("diagram", game -> game.last().picture(game.drawing))
          .with("graph", Game::graph);

  final GameList list;
  final int index;
  final GameView view;
  final Drawing drawing;
  final LastFigure lastFigure = new LastFigure();
  private final String id;
  private final String beforeIndex;
  private final List<TemplateNode> steps = new ArrayList<>();
  private final Map<Node, TemplateNode> stepsByNode = new HashMap<>();
  private @Nullable List<Problem> posed;
  private List<BoardStep> boardSteps = List.of();
  private final List<TemplateLine> lines = new ArrayList<>();
  private List<Figure> figures = List.of();

  Game(GameList list, int index) {
    this.list = list;
    this.index = index;
    view = list.views.get(index).anew();
    id = id(index + 1);
    beforeIndex = id + "-";
    drawing = Drawing.of(view.info());
  }

  String idOf(NodeView node) {
    return beforeIndex.concat(Digits.plain(node.index()));
  }

  /** {@code place} counts the games of one document from 1. */
  static String id(int place) {
    return "g" + place;
  }

  View<Game> fields() {
    return FIELDS.of(this);
  }

  boolean hasBoard() {
    return view.isShogi() || view.isGo();
  }

  /** Returns the nodes in the order of the record's walk. They are linked on first need. */
  List<TemplateNode> steps() {
    if (steps.isEmpty()) {
      for (NodeView node : view.nodes()) {
        NodeView parent = node.parent().orElse(null);
        steps.add(new TemplateNode(this, node, parent == null ? null : steps.get(parent.index())));
      }
    }
    return steps;
  }

  /** Returns what each of those nodes does to the board. */
  List<BoardStep> boardSteps() {
    if (boardSteps.isEmpty()) {
      boardSteps = BoardStep.allOf(view);
    }
    return boardSteps;
  }

  /** Returns its problems, or none if it is a game. */
  List<Problem> posed() {
    if (posed == null) {
      posed = PosedProblems.in(view.record());
    }
    return posed;
  }

  TemplateNode stepAt(Node node) {
    if (stepsByNode.isEmpty()) {
      steps().forEach(step -> stepsByNode.put(step.node, step));
    }
    return requireNonNull(stepsByNode.get(node));
  }

  TemplateNode root() {
    return steps().get(0);
  }

  TemplateNode last() {
    return mainLine().last();
  }

  TemplateLine mainLine() {
    return lines().get(0);
  }

  List<TemplateLine> lines() {
    if (lines.isEmpty()) {
      lines.addAll(TemplateLine.allFrom(root()));
    }
    return lines;
  }

  /** Returns those of the main line. */
  List<Figure> figures() {
    if (figures.isEmpty()) {
      figures = Figure.layOut(lines());
    }
    return figures;
  }

  /** Whether it starts from an empty board, or from the even position of shogi. */
  private boolean hasUsualStart() {
    return view.record().start() instanceof Start.Shogi shogi
        ? shogi.position().isSameAs(Position.initial())
        : !Stones.hasSetup(view.record().root().properties()) && !Boards.isMarked(root());
  }

  private @Nullable SafeXml graph() {
    for (TemplateNode step : mainLine().steps) {
      if (!step.info.analysis().isEmpty()) {
        return GraphPicture.draw(view.record()).orElse(null);
      }
    }
    return null;
  }
}
