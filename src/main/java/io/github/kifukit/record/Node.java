package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.property.Clocks;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Remarks;
import io.github.kifukit.property.Setup;
import io.github.kifukit.shogi.ShogiMove;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step in a game: a move, an ending or neither, with its annotations. The first child continues
 * the line, and the others are variations. A node of a built record never changes.
 */
public final class Node {
  static final long NO_TIME = -1;

  // Only a builder writes these, and only before it hands the tree to a record.
  final @Nullable Node parent;
  final @Nullable Move move;
  private final @Nullable Ending ending;
  private @Nullable Node next;
  private @Nullable List<Node> variations;
  private int index;
  long millis = NO_TIME;
  private @Nullable Annotations annotations;

  Node(@Nullable Node parent, @Nullable Move move, @Nullable Ending ending) {
    this.parent = parent;
    this.move = move;
    this.ending = ending;
  }

  /** Returns the move: a {@code ShogiMove}, a {@code GoMove} or a {@code PlainMove}. */
  public Optional<Move> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the move of a shogi game. */
  public Optional<ShogiMove> shogiMove() {
    return move instanceof ShogiMove shogi ? Optional.of(shogi) : Optional.empty();
  }

  /** Returns the move of a Go game. */
  public Optional<GoMove> goMove() {
    return move instanceof GoMove go ? Optional.of(go) : Optional.empty();
  }

  /** Returns the ending, if this node closes a line of a shogi game. */
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** Returns the comment. The root's is about the start position. */
  public Optional<Comment> comment() {
    return Optional.ofNullable(annotations().comment());
  }

  /** Returns the time that the move or the ending took, to the millisecond. */
  public Optional<Duration> time() {
    return millis == NO_TIME ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
  }

  /** Returns an engine's evaluation, in the view of the side that moved. */
  public Optional<Integer> evaluation() {
    return Optional.ofNullable(annotations().evaluation());
  }

  /** Returns the names under which this position is bookmarked. */
  public List<String> bookmarks() {
    return annotations().bookmarks();
  }

  /**
   * Returns the other annotations, known or not, in file order. The move and the comment are among
   * them only where they were written in an unusual way, such as a pass as {@code tt}.
   */
  public List<Property> properties() {
    return annotations().properties();
  }

  /** Whether the node has a comment, an evaluation, a bookmark or a property. */
  public boolean isAnnotated() {
    return annotations != null;
  }

  /** Returns all that this node holds, as a value from which a changed copy can be made. */
  public NodeContent content() {
    return new NodeContent(move, ending, millis, annotations());
  }

  /** Returns the stones that this node adds and removes. */
  public Setup setup() {
    return Setup.of(properties());
  }

  /** Returns the clocks that the properties give. */
  public Clocks clocks() {
    return new Clocks(properties());
  }

  /** Returns the judgements, names and links that the properties give. */
  public Remarks remarks() {
    return new Remarks(properties());
  }

  /** Returns the node before this one; empty at the root. */
  public Optional<Node> parent() {
    return Optional.ofNullable(parent);
  }

  /**
   * Returns this node's place in the tree, by which an edited copy of the record finds it again.
   */
  public NodePath path() {
    return NodePath.of(this);
  }

  /** Returns the first child, which continues the line. */
  public Optional<Node> next() {
    return Optional.ofNullable(next);
  }

  /** Returns the following child of this node's parent. */
  public Optional<Node> nextSibling() {
    return parent == null || index + 1 >= parent.childCount()
        ? Optional.empty()
        : Optional.of(parent.child(index + 1));
  }

  /** Returns this node's place among its parent's children; 0 if it continues the line. */
  public int index() {
    return index;
  }

  /** Returns how many ways the game goes on from here. */
  public int childCount() {
    return next == null ? 0 : variations == null ? 1 : 1 + variations.size();
  }

  /** Returns the continuation, then the variations. */
  public List<Node> children() {
    return new AbstractList<>() {
      @Override
      public Node get(int index) {
        return child(index);
      }

      @Override
      public int size() {
        return childCount();
      }
    };
  }

  /** Returns a child, where 0 continues the line. */
  public Node child(int index) {
    Objects.checkIndex(index, childCount());
    return index == 0 ? requireNonNull(next) : requireNonNull(variations).get(index - 1);
  }

  Annotations annotations() {
    return annotations == null ? Annotations.NONE : annotations;
  }

  void annotate(Annotations changed) {
    annotations = changed.isEmpty() ? null : changed;
  }

  boolean hasMove() {
    return move != null;
  }

  boolean hasChildren() {
    return next != null;
  }

  boolean isEnding() {
    return ending != null;
  }

  Node addChild(@Nullable Move move, @Nullable Ending ending) {
    Node child = new Node(this, move, ending);
    place(childCount(), child);
    return child;
  }

  /** Moves a child to another place among the children. */
  void moveChild(int from, int to) {
    Node moved = child(from);
    int step = Integer.signum(to - from);
    for (int i = from; i != to; i += step) {
      place(i, child(i + step));
    }
    place(to, moved);
  }

  /** Puts back a child that was removed. */
  void insertChild(int index, Node child) {
    place(childCount(), child);
    moveChild(childCount() - 1, index);
  }

  void removeChild(int index) {
    moveChild(index, childCount() - 1);
    if (variations == null || variations.isEmpty()) {
      next = null;
    } else {
      variations.remove(variations.size() - 1);
    }
  }

  private void place(int index, Node child) {
    child.index = index;
    if (index == 0) {
      next = child;
      return;
    }
    if (variations == null) {
      variations = new ArrayList<>(1);
    }
    if (index > variations.size()) {
      variations.add(child);
    } else {
      variations.set(index - 1, child);
    }
  }

  /** Copies this node, without its children, to the end of another parent's. */
  Node copyUnder(@Nullable Node newParent) {
    Node copy = newParent == null ? new Node(null, move, ending) : newParent.addChild(move, ending);
    copy.millis = millis;
    copy.annotations = annotations;
    return copy;
  }

  /** Copies this root with all below it. */
  Node copyTree() {
    Walk walk = new Walk(this, null);
    Node copy = walk.next().copyUnder(null);
    while (walk.step() && walk.node() != this) {
      copy = walk.isEntering() ? walk.node().copyUnder(copy) : requireNonNull(copy.parent);
    }
    return copy;
  }

  boolean hasContentOf(Node other) {
    return Objects.equals(move, other.move)
        && Objects.equals(ending, other.ending)
        && millis == other.millis
        && Objects.equals(annotations, other.annotations)
        && childCount() == other.childCount();
  }

  int contentHash() {
    return 31 * toString().hashCode() + childCount();
  }

  @Override
  public String toString() {
    return move != null
        ? move.toString()
        : ending != null ? ending.toString() : parent == null ? "start" : "no move";
  }
}
