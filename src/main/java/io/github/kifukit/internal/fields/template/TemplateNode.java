package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoNumbers;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node as a template sees it. */
final class TemplateNode {
  static final Fields<TemplateNode> FIELDS =
      NodeView.FIELDS
          .<TemplateNode>through(step -> step.info)
          .with("index", step -> step.info.index())
          .with("id", step -> step.game.idOf(step.info))
          .with("number", step -> step.number)
          .with("hasMove", TemplateNode::hasMove)
          .with("isOnlyMove", TemplateNode::isOnlyMove)
          .with("color", TemplateNode::color)
          .with("isBlack", step -> step.color().equals(Optional.of(Color.BLACK)))
          .with("isWhite", step -> step.color().equals(Optional.of(Color.WHITE)))
          .with("text", NodeWords::text)
          .with("usi", step -> step.node.shogiMove().map(Move::notation))
          .with("kif", TemplateNode::kif)
          .with("ki2", NodeWords::ki2)
          .with("csa", step -> step.node.shogiMove().map(Notation::toCsa))
          .with("western", TemplateNode::western)
          .with("gtp", NodeWords::gtp)
          .with("time", step -> NodeWords.time(step.node))
          .with("isAnnotated", step -> step.node.isAnnotated())
          .with("name", TemplateNode::name)
          .with("commentary", TemplateNode::commentary)
          .with("hasNotes", TemplateNode::hasNotes)
          .with("hasLongCommentary", TemplateNode::hasLongCommentary)
          .with("needsDiagram", TemplateNode::needsDiagram)
          .with("judgement", step -> NodeWords.judgement(step.node))
          .with("evaluation", NodeWords::evaluation)
          .with("expected", NodeWords::expected)
          .with("variations", step -> views(step.variations()))
          .with("figure", step -> step.figure().map(Figure.FIELDS::of))
          .with("label", TemplateNode::label)
          .with("position", Boards::position)
          .with("diagram", step -> step.picture(step.game.drawing))
          .with("board", step -> step.picture(step.game.drawing.withoutCaption()))
          .with("layout", step -> TemplateLayout.of(step, step.game.drawing))
          .with("to", Boards::destination)
          .with("changes", step -> step.boardStep().changes())
          .with("hands", Boards::hands)
          .with("changesHands", step -> step.parent == null || step.boardStep().hands() != null)
          .with("drawnHands", step -> Hands.DRAWN.ofEach(step.boardStep().drawnHands(step.color())))
          .with("lastMark", step -> Boards.lastMark(step).map(Place.FIELDS::of))
          .with("marks", Boards::marks)
          .with("labels", Boards::labels)
          .with("overlay", step -> Boards.overlay(step, step.game.drawing))
          .with("isMarked", Boards::isMarked);

  /** More columns than this do not sit well under a small diagram. */
  private static final int LONG_COMMENT = 320;

  final Game game;
  final Node node;
  final @Nullable TemplateNode parent;
  final List<TemplateNode> children = new ArrayList<>(1);

  /** The number of the last move up to here, as players count it. */
  final int number;

  /** Whether dimming or a view, which last until they are undone, is set here or above. */
  final boolean inheritsMarkup;

  final NodeView info;

  /** Set when the game's figures are laid out. */
  @Nullable Figure figure;

  private int label;

  /** Adds itself to its parent's children. */
  TemplateNode(Game game, NodeView info, @Nullable TemplateNode parent) {
    this.game = game;
    this.info = info;
    this.parent = parent;
    node = info.node();
    inheritsMarkup = (parent != null && parent.inheritsMarkup) || Boards.setsLastingMarkup(node);
    if (parent != null) {
      parent.children.add(this);
    }
    int before = parent != null ? parent.number : game.view.record().start().movesBefore();
    number = game.view.isGo() ? GoNumbers.after(before, node) : before + (hasMove() ? 1 : 0);
  }

  static List<View<TemplateNode>> views(List<TemplateNode> steps) {
    return FIELDS.ofEach(steps);
  }

  View<TemplateNode> view() {
    return FIELDS.of(this);
  }

  boolean hasMove() {
    return node.move().isPresent();
  }

  /** Whether there is nothing to say of it but its move and its time, as of most nodes. */
  private boolean isOnlyMove() {
    return hasMove() && !node.isAnnotated() && !inheritsMarkup && variations().isEmpty();
  }

  BoardStep boardStep() {
    return game.boardSteps().get(info.index());
  }

  Optional<Color> color() {
    return node.move().map(Move::color);
  }

  /** Returns the game's one cursor, moved here. */
  Cursor cursor() {
    return game.view.cursorAt(node);
  }

  /** Returns the game's one cursor, moved to the position in which this node's move is played. */
  Cursor cursorBefore() {
    return requireNonNull(parent).cursor();
  }

  @Nullable SafeXml picture(Drawing drawing) {
    if (game.view.isGo()) {
      return drawing.toSvg(game.lastFigure.at(this, drawing));
    }
    return game.view.isShogi() ? drawing.toSvg(cursor()) : null;
  }

  /** Returns what the numbered stones of a drawing cannot show, such as "20 at 12". */
  @Nullable List<String> notesOn(Drawing drawing) {
    return game.view.isGo() ? game.lastFigure.at(this, drawing).notes() : null;
  }

  /** Returns the nodes that could stand in place of this one, if it continues its line. */
  List<TemplateNode> variations() {
    return parent == null || parent.children.size() == 1 || node.index() > 0
        ? List.of()
        : parent.children.subList(1, parent.children.size());
  }

  Optional<String> name() {
    return (node.bookmarks().isEmpty()
            ? node.remarks().name()
            : Optional.of(node.bookmarks().get(0)))
        .filter(name -> !name.isBlank());
  }

  /** Returns the comment without the lines that an engine wrote. */
  Optional<String> commentary() {
    return node.comment()
        .map(
            comment ->
                (comment.hasAnalysis() ? withoutAnalysis(comment) : comment.text()).stripTrailing())
        .filter(text -> !text.isEmpty());
  }

  private static String withoutAnalysis(Comment comment) {
    return comment.lines().stream()
        .filter(line -> !line.analysis())
        .map(Comment.Line::text)
        .collect(joining("\n"));
  }

  private boolean hasNotes() {
    return commentary().isPresent() || name().isPresent() || !node.bookmarks().isEmpty();
  }

  private boolean hasLongCommentary() {
    return commentary().filter(text -> Terminal.width(text) > LONG_COMMENT).isPresent();
  }

  /** A reader wants to see where there are notes, how the game ends, and any unusual start. */
  private boolean needsDiagram() {
    Start start = game.view.record().start();
    return hasNotes()
        || this == game.last()
        || (parent == null
            && start instanceof Start.Shogi shogi
            && Handicap.of(shogi.position()).isEmpty());
  }

  private Optional<String> kif() {
    return node.shogiMove().map(move -> Notation.toKif(move, ShogiNodes.previousDestination(node)));
  }

  private Optional<String> western() {
    return node.shogiMove().map(move -> Notation.toWestern(cursorBefore().shogiPosition(), move));
  }

  void placeIn(Figure figure, int label) {
    this.figure = figure;
    this.label = label;
  }

  private Optional<Figure> figure() {
    game.figures();
    return Optional.ofNullable(figure);
  }

  /** Returns the number that the move has in its figure. */
  int label() {
    game.figures();
    return label;
  }
}
