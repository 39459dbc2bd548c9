package io.github.kifukit.record;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.property.Property;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds one record exactly as a file has it, for the reader of a format. Unlike {@link
 * GameBuilder}, it does not check the rules, does not look for a move that is there already, and
 * cannot undo.
 *
 * <p>It stands at a node. Each {@code add} makes a last child of that node and goes there. Any node
 * that it has made can be annotated. A node of another tree, or one that the game cannot have,
 * throws {@link IllegalArgumentException}, and any change after {@link #build} throws {@link
 * IllegalStateException}.
 */
public final class TreeBuilder {
  private final Start start;
  private final Dialect dialect;
  private final Node root;
  private final Cursor cursor;
  private boolean built;

  /** Nodes that were found to be below the root, so that no path is climbed twice. */
  private final Set<Node> known = new HashSet<>();

  private TreeBuilder(Start start, Dialect dialect, @Nullable Move inRoot) {
    this.start = start;
    this.dialect = dialect;
    this.root = new Node(null, inRoot, null);
    this.cursor = new Cursor(start, () -> new GameInfo(start, dialect, List.of(), root), root);
    require(inRoot == null || (!isShogi() && fits(inRoot)), "the root cannot have that move");
  }

  /** Starts a tree whose headers and analysis are spelled in a dialect. */
  public static TreeBuilder of(Start start, Dialect dialect) {
    return of(start, dialect, null);
  }

  /** Starts a tree whose root may hold a move, as SGF allows. Not for shogi. */
  public static TreeBuilder of(Start start, Dialect dialect, @Nullable Move inRoot) {
    return new TreeBuilder(start, dialect, inRoot);
  }

  /** Returns the node that the builder stands at. */
  public Node node() {
    return cursor.node();
  }

  /** Returns how many moves lead to that node, its own included. */
  public int ply() {
    return cursor.ply();
  }

  /** Returns the shogi position there, as a view that follows the builder. */
  public PositionView shogiPosition() {
    return cursor.shogiBoard();
  }

  /**
   * Adds a move, legal or not.
   *
   * @throws IllegalArgumentException if a move of shogi cannot be carried out; nothing is added
   */
  public Node add(Move move) {
    require(fits(move), "a move is of another game");
    return extend(move, null);
  }

  /** Adds a node with neither a move nor an ending. Not for shogi. */
  public Node addEmpty() {
    require(!isShogi(), "every node of a shogi game is a move or an ending");
    return extend(null, null);
  }

  /** Adds the ending of a line of shogi. Nothing may be added below it. */
  public Node addEnding(Ending ending) {
    require(isShogi(), "only shogi has endings, as nodes of their own");
    return extend(null, ending);
  }

  /** Starts a tree whose root holds some content. */
  static TreeBuilder from(Start start, Dialect dialect, NodeContent inRoot) {
    require(inRoot.ending == null, "the root has an ending");
    TreeBuilder tree = new TreeBuilder(start, dialect, inRoot.move);
    tree.fill(tree.root, inRoot);
    return tree;
  }

  /** Adds a node that holds some content. */
  void addCopy(NodeContent content) {
    Move move = content.move;
    Ending ending = content.ending;
    require(move == null || ending == null, "a node has a move and an ending");
    fill(move != null ? add(move) : ending != null ? addEnding(ending) : addEmpty(), content);
  }

  private void fill(Node node, NodeContent content) {
    if (content.millis != Node.NO_TIME) {
      time(node, content.millis);
    }
    node.annotate(content.annotations);
  }

  private Node extend(@Nullable Move move, @Nullable Ending ending) {
    require(!own(node()).isEnding(), "a line goes on after its ending");
    return cursor.extend(move, ending);
  }

  /** Goes to the parent; false at the root. */
  public boolean back() {
    return cursor.back();
  }

  /** Goes to any node of the tree, at the cost of the distance. */
  public void goTo(Node node) {
    cursor.goTo(node);
  }

  /** Makes a node the child that continues its parent's line. */
  public void promote(Node node) {
    Node parent = own(node).parent;
    if (parent != null) {
      parent.moveChild(node.index(), 0);
    }
  }

  /** Sets a node's comment. */
  public void comment(Node node, Comment comment) {
    own(node).annotate(node.annotations().withComment(comment));
  }

  /** Sets the time that a move or an ending took, which is not negative. */
  public void time(Node node, long millis) {
    require(millis >= 0, "a time is negative");
    own(node).millis = millis;
  }

  /** Sets the evaluation of a move, in the view of the side that made it. */
  public void evaluation(Node node, int value) {
    own(node).annotate(node.annotations().withEvaluation(value));
  }

  /** Sets the names under which a node is bookmarked. */
  public void bookmarks(Node node, List<String> names) {
    own(node).annotate(node.annotations().withBookmarks(names));
  }

  /** Sets a node's properties, among which no id may stand twice. */
  public void properties(Node node, List<Property> properties) {
    own(node).annotate(node.annotations().withProperties(properties));
  }

  /** Returns the record, with the given headers in their order. */
  public GameRecord build(List<Header> headers) {
    built = true;
    return new GameRecord(new GameInfo(start, dialect, headers, root), root);
  }

  /** Every change passes here, which keeps the nodes of a record as they are. */
  private Node own(Node node) {
    if (built) {
      throw new IllegalStateException("the record is built, and cannot change");
    }
    if (node != cursor.node()) {
      requireBelowRoot(node);
    }
    return node;
  }

  private void requireBelowRoot(Node node) {
    List<Node> path = new ArrayList<>();
    for (Node step = node; step != root && !known.contains(step); step = step.parent) {
      if (step.parent == null) {
        throw new IllegalArgumentException("the node belongs to another record");
      }
      path.add(step);
    }
    known.addAll(path);
  }

  private boolean isShogi() {
    return start instanceof Start.Shogi;
  }

  private boolean fits(Move move) {
    return isShogi()
        ? move instanceof ShogiMove
        : (move instanceof GoMove && start instanceof Start.Go) || move instanceof PlainMove;
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
