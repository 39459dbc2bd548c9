package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Violation;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.internal.Dialect;
import io.github.kifukit.record.internal.PlainDialect;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a record, or changes a copy of one. Not thread-safe.
 *
 * <p>The builder stands at a node. {@link #play} and {@link #end} add a child and go there; where
 * the node has children already, the new one is a variation. The annotating methods change the node
 * that the builder stands at.
 */
public final class GameBuilder {
  private final Start start;
  private final List<Header> headers = new ArrayList<>();
  private Dialect dialect = PlainDialect.DIALECT;
  private Node root;
  private Cursor cursor;

  /** Whether a record has the tree too, so that it must be copied before the next change. */
  private boolean shared;

  GameBuilder(Start start) {
    this.start = start;
    this.root = new Node(null, null, null);
    this.cursor = new Cursor(start, this::info, root);
  }

  GameBuilder(GameInfo info, Node root, Node at) {
    this.start = info.start();
    this.dialect = info.dialect();
    this.root = root;
    this.cursor = new Cursor(start, this::info, root).goTo(at);
    headers.addAll(info.headers());
    shared = true;
  }

  /** Returns the record. The builder can go on; its next change then copies the tree. */
  public GameRecord build() {
    shared = true;
    return new GameRecord(info(), root, List.of());
  }

  private GameInfo info() {
    return new GameInfo(start, dialect, headers, root);
  }

  // Headers

  /** Sets a typed header. */
  public GameBuilder set(Field field, String value) {
    return set(Header.of(field, value));
  }

  /** Sets a header of your own. */
  public GameBuilder set(String key, String value) {
    return set(Header.of(key, value));
  }

  private GameBuilder set(Header wanted) {
    for (int i = 0; i < headers.size(); i++) {
      Header old = headers.get(i);
      if (old.isAbout(wanted)
          || (wanted.field() == Field.OTHER
              && old.key().equals(wanted.key())
              && old.field() != Field.FILE)) {
        headers.removeIf(old::isAbout);
        headers.add(i, new Header(old.field(), old.key(), wanted.value()));
        cursor.refresh(true);
        return this;
      }
    }
    return add(wanted);
  }

  /** Sets the time control that both sides share. */
  public GameBuilder timeControl(TimeControl control) {
    if (start instanceof Start.Shogi) {
      return set(Field.TIME_CONTROL, control.toString());
    }
    set(Field.TIME_CONTROL, String.valueOf(control.main()));
    String overtime =
        (control.byoyomi() > 0 ? "1x" + control.byoyomi() + " byo-yomi " : "")
            + (control.increment() > 0 ? control.increment() + " fischer" : "");
    return overtime.isEmpty()
        ? remove(header -> header.field() == Field.OVERTIME)
        : set(Field.OVERTIME, overtime.strip());
  }

  /** Adds a header after the others, even if one with its key is there already. */
  public GameBuilder add(Header header) {
    headers.add(header);
    cursor.refresh(true);
    return this;
  }

  /** Removes the headers that a test picks. */
  public GameBuilder remove(Predicate<Header> unwanted) {
    headers.removeIf(unwanted);
    cursor.refresh(true);
    return this;
  }

  /** Says how the text of this record is spelled. */
  @SuppressWarnings("exports")
  public GameBuilder dialect(Dialect dialect) {
    this.dialect = dialect;
    return this;
  }

  // Growing the tree

  /**
   * Plays a move. One that only breaks a rule is taken, because real games have those.
   *
   * @throws IllegalArgumentException if the move is impossible: in shogi the piece is not there or
   *     the square is taken, in Go the point is taken or off the board
   */
  public GameBuilder play(Move move) {
    if (move instanceof GoMove go && start instanceof Start.Go game) {
      Point point = go.point().orElse(null);
      if (point != null
          && (!game.size().contains(point)
              || cursor.goReplay().board().stoneAt(point).isPresent())) {
        Violation reason = game.size().contains(point) ? Violation.OCCUPIED : Violation.OFF_BOARD;
        throw new IllegalArgumentException(move + " is impossible: " + reason.reason());
      }
    }
    return transcribe(move);
  }

  /**
   * Plays moves in short form: USI such as {@code 7g7f} for shogi, or points such as {@code pd}.
   */
  public GameBuilder play(String... moves) {
    for (String move : moves) {
      play(
          start instanceof Start.Shogi
              ? Notation.fromUsi(shogiPositionView(), move)
              : GoMove.of(goPosition().sideToMove(), move));
    }
    return this;
  }

  /** Like {@link #play(Move)}, but takes any Go move, as a faithful copy of a record must. */
  public GameBuilder transcribe(Move move) {
    Node parent = openNode();
    if (move instanceof ShogiMove shogi && start instanceof Start.Shogi) {
      cursor.extend(shogi, null);
    } else {
      cursor.enter(parent.addChild(checked(move), null));
    }
    return this;
  }

  /** Gives the root itself a move, as some SGF files do. The tree must still be empty. */
  public GameBuilder transcribeInRoot(Move move) {
    if (root.childCount() > 0 || root.isAnnotated()) {
      throw new IllegalStateException("the tree is not empty");
    }
    root = new Node(null, checked(move), null);
    cursor = new Cursor(start, this::info, root);
    return this;
  }

  private Move checked(Move move) {
    if (move instanceof GoMove
        ? start instanceof Start.Go
        : move instanceof PlainMove && !(start instanceof Start.Shogi)) {
      return move;
    }
    throw new IllegalArgumentException(move + " is a move of another game");
  }

  /** Adds a node without a move, for set-up stones or markup. Shogi has no such nodes. */
  public GameBuilder addNode() {
    if (start instanceof Start.Shogi) {
      throw new IllegalStateException("every node of a shogi game is a move or an ending");
    }
    Node child = openNode().addChild(null, null);
    cursor.enter(child);
    return this;
  }

  /** Ends the line of a shogi game. The result of a Go game is the header {@link Field#RESULT}. */
  public GameBuilder end(Ending ending) {
    if (!(start instanceof Start.Shogi)) {
      throw new IllegalStateException("only shogi has endings as nodes; set Field.RESULT instead");
    }
    Node child = openNode().addChild(null, ending);
    cursor.enter(child);
    return this;
  }

  /** Ends the line with the resignation of the side to move. */
  public GameBuilder resign() {
    return start instanceof Start.Shogi
        ? end(Ending.of(Ending.Kind.RESIGN, shogiPositionView().sideToMove().opponent()))
        : set(Field.RESULT, goPosition().sideToMove().opponent().letter() + "+R");
  }

  private Node openNode() {
    Node node = ownNode();
    if (node.isEnding()) {
      throw new IllegalStateException("the line has ended; go back to add a variation");
    }
    return node;
  }

  // Annotating

  /** Sets the comment. */
  public GameBuilder comment(String text) {
    return comment(Comment.of(text));
  }

  /** Sets the comment; null removes it. */
  public GameBuilder comment(@Nullable Comment comment) {
    return annotate(
        ownNode()
            .annotations()
            .without(property -> property.id().equals("C"))
            .withComment(comment));
  }

  /** Sets the time that the move or the ending took; null removes it. */
  public GameBuilder time(@Nullable Duration time) {
    if (time != null && (time.isNegative() || cursor.node() == root)) {
      throw new IllegalArgumentException(
          "a time belongs to a move or an ending, and is not negative");
    }
    ownNode().millis = time == null ? Node.NO_TIME : time.toMillis();
    return this;
  }

  /** Sets the evaluation of a move, in the view of the side that made it; null removes it. */
  public GameBuilder evaluation(@Nullable Integer value) {
    if (value != null && (cursor.node().move().isEmpty() || value == Integer.MIN_VALUE)) {
      throw new IllegalArgumentException(
          "an evaluation belongs to a move, and fits either side's view");
    }
    return annotate(ownNode().annotations().withEvaluation(value));
  }

  /** Sets the names under which the position is bookmarked. */
  public GameBuilder bookmarks(List<String> names) {
    return annotate(ownNode().annotations().withBookmarks(names));
  }

  /** Replaces all properties. Each id may stand once. */
  public GameBuilder properties(List<Property> properties) {
    if (hasRepeatedId(properties)) {
      throw new IllegalArgumentException("a node has each property once");
    }
    annotate(ownNode().annotations().withProperties(properties));
    cursor.refresh(false);
    return this;
  }

  private static boolean hasRepeatedId(List<Property> properties) {
    if (properties.size() <= 2) {
      return properties.size() == 2 && properties.get(0).id().equals(properties.get(1).id());
    }
    Set<String> ids = new HashSet<>();
    for (Property property : properties) {
      if (!ids.add(property.id())) {
        return true;
      }
    }
    return false;
  }

  /** Adds a value to a property, which is created if the node lacks it. */
  public GameBuilder addValue(String id, String value) {
    if (id.equals("B") || id.equals("W") || id.equals("C")) {
      throw new IllegalArgumentException("use play() for a move and comment() for a comment");
    }
    List<Property> properties = new ArrayList<>(cursor.node().properties());
    List<String> values = new ArrayList<>(Property.valuesOf(properties, id));
    values.add(value);
    properties.replaceAll(
        property -> property.id().equals(id) ? new Property(id, values) : property);
    if (values.size() == 1) {
      properties.add(new Property(id, values));
    }
    return properties(properties);
  }

  /** Sets up a stone, or with null empties the point. */
  public GameBuilder stone(Point point, @Nullable Color color) {
    return addValue(color == null ? "AE" : "A" + color.letter(), point.toString());
  }

  /** Marks a point. */
  public GameBuilder mark(Point point, Shape shape) {
    return addValue(shape.id(), point.toString());
  }

  /** Writes text on a point. */
  public GameBuilder label(Point point, String text) {
    return addValue("LB", point + ":" + text);
  }

  private GameBuilder annotate(Annotations annotations) {
    cursor.node().annotate(annotations);
    return this;
  }

  // Rearranging

  /** Makes this node the one that continues its parent's line. */
  public GameBuilder promote() {
    Node node = ownNode();
    if (node.parent != null) {
      node.parent.moveChild(node.index(), 0);
    }
    return this;
  }

  /** Makes the line through this node the main line. */
  public GameBuilder promoteToMainLine() {
    for (Node node = ownNode(); node.parent != null; node = node.parent) {
      node.parent.moveChild(node.index(), 0);
    }
    return this;
  }

  /** Removes this node with all that follows it, and goes to its parent. */
  public GameBuilder removeNode() {
    int index = ownNode().index();
    back();
    cursor.node().removeChild(index);
    return this;
  }

  // Moving about

  /** Goes to the parent. */
  public GameBuilder back() {
    return moved(cursor.back());
  }

  /** Goes to the node that continues the line. */
  public GameBuilder forward() {
    return forward(0);
  }

  /** Goes to a child, where 0 continues the line. */
  public GameBuilder forward(int variation) {
    return moved(cursor.forward(variation));
  }

  /** Goes along the current line to the node with that many moves behind it. */
  public GameBuilder toPly(int ply) {
    if (cursor.node().ending().isPresent()) {
      back();
    }
    cursor.toPly(ply);
    return this;
  }

  /** Goes to the last node of the current line. */
  public GameBuilder toEnd() {
    cursor.toEnd();
    return this;
  }

  private GameBuilder moved(boolean arrived) {
    if (!arrived) {
      throw new IllegalStateException("there is no such node");
    }
    return this;
  }

  /** Returns the node that the builder stands at. Until {@link #build} it may still change. */
  public Node node() {
    return cursor.node();
  }

  /** Returns how many moves lead to the node that the builder stands at. */
  public int ply() {
    return cursor.ply();
  }

  /** Returns a view of the shogi position, good until the builder next moves or changes. */
  public PositionView shogiPositionView() {
    return cursor.shogiBoard();
  }

  /** Returns the Go position. */
  public GoPosition goPosition() {
    return cursor.goPosition();
  }

  /** Returns the rule of Go that the last move breaks. */
  public Optional<Violation> violation() {
    return cursor.violation();
  }

  private Node ownNode() {
    if (shared) {
      copyTree();
    }
    return cursor.node();
  }

  private void copyTree() {
    Deque<Node> path = Cursor.pathBetween(root, cursor.node());
    root = root.copyTree();
    cursor = new Cursor(start, this::info, root);
    path.forEach(step -> cursor.forward(step.index()));
    shared = false;
  }
}
