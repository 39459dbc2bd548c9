package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.GamePosition;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Violation;
import io.github.kifukit.property.Markup;
import io.github.kifukit.shogi.PositionView;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a tree. It enters a node, walks the node's children in order, and leaves the node.
 * So the main line comes first. Not thread-safe.
 *
 * <p>As an iterator it gives each node as it is entered:
 *
 * <pre>{@code
 * Walk walk = record.walk();
 * while (walk.hasNext()) {
 *   Node node = walk.next();
 *   System.out.println(walk.ply() + " " + node + " " + walk.shogiPosition());
 * }
 * }</pre>
 *
 * <p>{@link #step} also stops where a node is left. A board is set up only if a position is asked
 * for, and then each move is played once. The walk does not recurse, so a tree may be of any depth.
 */
public final class Walk implements Iterator<Node> {
  private final Node root;
  private final @Nullable GameInfo info;
  private Node node;
  private boolean started;
  private boolean leaving;
  private boolean skipsChildren;
  private boolean variationsFirst;
  private int depth;
  private int ply;

  /** How many of the nodes down to this one are variations, that is, not first children. */
  private int variations;

  /** How many of the nodes down to this one have a sibling that is still to come. */
  private int unfinished;

  /** Knows the positions. It catches up with the walk only when one is asked for. */
  private @Nullable Cursor board;

  private int boardDepth;

  /** The depth down to which the board's path and the walk's are still the same. */
  private int sharedDepth;

  /** Starts before the root. Without {@code info}, the walk has no positions. */
  Walk(Node root, @Nullable GameInfo info) {
    this.root = root;
    this.info = info;
    this.node = root;
    this.ply = root.hasMove() ? 1 : 0;
  }

  /**
   * Makes this walk take each first child after its siblings, as texts do that put variations
   * before the line goes on, and returns it.
   *
   * @throws IllegalStateException if the walk has begun
   */
  public Walk variationsFirst() {
    if (started) {
      throw new IllegalStateException("the walk has begun");
    }
    variationsFirst = true;
    return this;
  }

  /** Whether a node is still to be entered. Asking does not move the walk. */
  @Override
  public boolean hasNext() {
    return !started || unfinished > 0 || goesDown();
  }

  /** Enters the next node, leaving those that are done on the way, and returns it. */
  @Override
  public Node next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    do {
      step();
    } while (leaving);
    return node;
  }

  /** Returns the nodes that are still to be entered. */
  Stream<Node> stream() {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED | Spliterator.NONNULL),
        false);
  }

  /** Enters or leaves one node; false once the root has been left. */
  public boolean step() {
    if (!started) {
      started = true;
    } else if (goesDown()) {
      enter(node, variationsFirst && node.childCount() > 1 ? 1 : 0);
    } else if (!leaving) {
      leaving = true;
      skipsChildren = false;
    } else if (node == root) {
      return false;
    } else {
      goOnAfter(node);
    }
    return true;
  }

  private boolean goesDown() {
    return !leaving && !skipsChildren && node.hasChildren();
  }

  private void enter(Node parent, int index) {
    node = parent.child(index);
    leaving = false;
    depth++;
    ply += node.hasMove() ? 1 : 0;
    variations += index > 0 ? 1 : 0;
    unfinished += indexAfter(parent, index) >= 0 ? 1 : 0;
  }

  /** Returns which child is walked after this one, or -1. */
  private int indexAfter(Node parent, int index) {
    if (variationsFirst) {
      return index == 0 ? -1 : (index + 1) % parent.childCount();
    }
    return index + 1 < parent.childCount() ? index + 1 : -1;
  }

  /** Enters the next sibling of a node that has been left, or else leaves its parent. */
  private void goOnAfter(Node left) {
    node = requireNonNull(left.parent);
    depth--;
    sharedDepth = Math.min(sharedDepth, depth);
    ply -= left.hasMove() ? 1 : 0;
    variations -= left.index() > 0 ? 1 : 0;
    int next = indexAfter(node, left.index());
    if (next >= 0) {
      unfinished--;
      enter(node, next);
    }
  }

  /** Leaves out all that is below the node that has just been entered. */
  public void skipChildren() {
    skipsChildren = started && !leaving;
  }

  /** Returns the node that was entered or left last. */
  public Node node() {
    return node;
  }

  /** Whether the last step entered {@link #node}, rather than left it. */
  public boolean isEntering() {
    return !leaving;
  }

  /** Returns how many nodes are above this one; 0 at the root. */
  public int depth() {
    return depth;
  }

  /** Returns how many moves lead to this node, its own included. */
  public int ply() {
    return ply;
  }

  /** Whether this node is on the main line. */
  public boolean isOnMainLine() {
    return variations == 0;
  }

  /**
   * Returns a view of the shogi position after this node's move. It is good until the walk moves or
   * is asked for another position; {@link PositionView#position} makes a copy that lasts.
   *
   * @throws IllegalStateException if the game is not shogi
   */
  public PositionView shogiPosition() {
    return boardAt(node, depth).shogiBoard();
  }

  /**
   * Like {@link #shogiPosition}, but before this node's move.
   *
   * @throws IllegalStateException if the game is not shogi
   */
  public PositionView shogiPositionBefore() {
    Node parent = node.parent;
    return parent == null ? shogiPosition() : boardAt(parent, depth - 1).shogiBoard();
  }

  /**
   * Returns a view of the Go position after this node's set-up and move. It is good until the walk
   * moves; {@link GoPositionView#position} makes a copy that lasts.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public GoPositionView goPosition() {
    return boardAt(node, depth).goReplay().board();
  }

  /**
   * Returns a view of the position in either game, which has its keys and the side to move. It is
   * good until the walk moves.
   *
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public GamePosition position() {
    return boardAt(node, depth).board();
  }

  /**
   * Returns the rule of Go that this node's move breaks.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public Optional<Violation> violation() {
    return boardAt(node, depth).violation();
  }

  /**
   * Returns what is drawn on the Go board at this node.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public Markup markup() {
    return boardAt(node, depth).markup();
  }

  /** Returns what engines found in the position at this node, as {@link Cursor#analysis} does. */
  public List<Analysis> analysis() {
    return NodeAnalysis.mayBeAt(node, requireNonNull(info).start())
        ? cursor().analysis()
        : List.of();
  }

  /** Returns this node's content without its evaluation and all else that engines wrote. */
  public NodeContent contentWithoutAnalysis() {
    boolean mayHaveSome =
        node.isAnnotated() && !(requireNonNull(info).start() instanceof Start.Other);
    Annotations rest =
        mayHaveSome ? cursor().nodeAnalysis().replacedBy(List.of()) : node.annotations();
    return node.content().with(rest.withEvaluation(null));
  }

  /** Returns a cursor at this node, which must be left there. */
  Cursor cursor() {
    return boardAt(node, depth);
  }

  private Cursor boardAt(Node target, int targetDepth) {
    if (board == null) {
      GameInfo known = requireNonNull(info);
      board = new Cursor(known.start(), () -> known, root);
    }
    for (int keep = Math.min(sharedDepth, targetDepth); boardDepth > keep; boardDepth--) {
      board.back();
    }
    board.descendTo(target);
    boardDepth = targetDepth;
    sharedDepth = targetDepth;
    return board;
  }
}
