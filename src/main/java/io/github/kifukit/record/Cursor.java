package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.GamePosition;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Violation;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Markup;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Verdicts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in a record, which moves through the tree and knows the position there. Each step plays
 * or takes back one move. Not thread-safe; a record can have any number of cursors.
 */
public final class Cursor {
  private final Start start;
  private final Supplier<GameInfo> info;
  private final Node root;
  private Node node;
  private int ply;

  // Set up when a position is first asked for, and kept in step from then on.
  private @Nullable Board shogi;
  private @Nullable GoReplay go;
  private @Nullable NodeAnalysis analysis;

  Cursor(Start start, Supplier<GameInfo> info, Node root) {
    this.start = start;
    this.info = info;
    this.root = root;
    this.node = root;
    this.ply = root.move().isPresent() ? 1 : 0;
  }

  /** Returns the node that the cursor is at. */
  public Node node() {
    return node;
  }

  /** Returns how many moves lead to this node, its own included. */
  public int ply() {
    return ply;
  }

  /**
   * Returns the number of the last move as players count it. That is the {@link #ply}, unless a
   * shogi game starts from a diagram with a move number: after move 77 of one that starts there,
   * the ply is 1.
   */
  public int moveNumber() {
    return ply + start.movesBefore();
  }

  /**
   * Like {@link #toPly}, but goes to the position after the move with this {@link #moveNumber}. 0
   * is the start of any game. If the root holds the first move, the start includes that move.
   *
   * @throws IllegalArgumentException if the line has no such move
   */
  public Cursor toMove(int number) {
    if (number != 0 && number < start.movesBefore()) {
      throw new IllegalArgumentException(
          "there is no move "
              + number
              + ": the game starts with move "
              + (start.movesBefore() + 1));
    }
    return toPly(number == 0 ? (root.move().isPresent() ? 1 : 0) : number - start.movesBefore());
  }

  /**
   * Returns what the rules of shogi say here: mate, repetition, impasse.
   *
   * @throws IllegalStateException if the game is not shogi
   */
  public Verdicts shogiVerdicts() {
    return shogiBoard().verdicts();
  }

  /** Goes to the node that continues the line; false if there is none. */
  public boolean forward() {
    return forward(0);
  }

  /** Goes to a child, where 0 continues the line; false if there is no such child. */
  public boolean forward(int variation) {
    if (variation < 0 || variation >= node.childCount()) {
      return false;
    }
    enter(node.child(variation));
    return true;
  }

  /** Goes to the first child that plays a move; false if there is none. */
  public boolean forward(Move move) {
    for (Node child : node.children()) {
      if (child.move().filter(move::equals).isPresent()) {
        enter(child);
        return true;
      }
    }
    return false;
  }

  /** Goes to the parent; false at the root. */
  public boolean back() {
    if (node.parent == null) {
      return false;
    }
    if (node.move != null) {
      ply--;
      if (shogi != null) {
        shogi.undo();
      }
    }
    if (go != null) {
      go.leave(node);
    }
    node = node.parent;
    return true;
  }

  /** Goes to the next alternative to this node; false if there is none. */
  public boolean nextVariation() {
    int sibling = node.index() + 1;
    return node.nextSibling().isPresent() && back() && forward(sibling);
  }

  /** Goes to the previous alternative to this node; false if there is none. */
  public boolean previousVariation() {
    int sibling = node.index() - 1;
    return sibling >= 0 && back() && forward(sibling);
  }

  /** Goes to the root. */
  public Cursor toStart() {
    return goTo(root);
  }

  /** Goes to the last node of the current line. */
  public Cursor toEnd() {
    while (node.childCount() > 0) {
      enter(node.child(0));
    }
    return this;
  }

  /**
   * Goes back or forward along the current line to the node with that many moves behind it.
   *
   * @throws IllegalArgumentException if the line is shorter
   */
  public Cursor toPly(int target) {
    while (ply > target && node.parent != null) {
      back();
    }
    while (ply < target && node.childCount() > 0) {
      enter(node.child(0));
    }
    if (ply != target) {
      toEnd();
      String length =
          start.movesBefore() == 0 ? "has " + ply + " moves" : "ends with move " + moveNumber();
      throw new IllegalArgumentException(
          "there is no move " + (target + start.movesBefore()) + ": the line " + length);
    }
    return this;
  }

  /**
   * Goes to the node at a path.
   *
   * @throws IllegalArgumentException if this record has no node there
   */
  public Cursor goTo(NodePath path) {
    return goTo(
        path.follow(root)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "there is no node at " + Terminal.quote(path.toString()))));
  }

  /**
   * Goes to any node of this record, by way of the nearest node above both.
   *
   * @throws IllegalArgumentException if the node belongs to another record
   */
  public Cursor goTo(Node target) {
    Node meeting = nearestAbove(node, target);
    if (meeting == null) {
      throw new IllegalArgumentException("the node belongs to another record");
    }
    while (node != meeting) {
      back();
    }
    descendTo(target);
    return this;
  }

  /** Goes to this node or one below it. */
  void descendTo(Node target) {
    if (target.parent == node) {
      enter(target);
    } else if (target != node) {
      pathBetween(node, target).forEach(this::enter);
    }
  }

  /** Climbing from both ends in turn costs only the distance between them. */
  private static @Nullable Node nearestAbove(Node from, Node to) {
    if (isJustAbove(from, to)) {
      return from;
    }
    if (isJustAbove(to, from)) {
      return to;
    }
    Set<Node> seen = new HashSet<>();
    Node one = from;
    Node other = to;
    while (one != null || other != null) {
      if (one != null && !seen.add(one)) {
        return one;
      }
      if (other != null && !seen.add(other)) {
        return other;
      }
      one = one == null ? null : one.parent;
      other = other == null ? null : other.parent;
    }
    return null;
  }

  /** Most jumps go a short way along one line, or from the root, and need no set of nodes. */
  private static boolean isJustAbove(Node top, Node bottom) {
    Node step = bottom;
    for (int i = 0; step != null && step != top && (i < 16 || top.parent == null); i++) {
      step = step.parent;
    }
    return step == top;
  }

  /** Returns the nodes below {@code top} that lead to {@code bottom}, top down. */
  static Deque<Node> pathBetween(Node top, Node bottom) {
    Deque<Node> path = new ArrayDeque<>();
    for (Node step = bottom; step != top; step = requireNonNull(step.parent)) {
      path.push(step);
    }
    return path;
  }

  void enter(Node child) {
    ply += child.move == null ? 0 : 1;
    if (shogi != null && child.move instanceof ShogiMove move) {
      shogi.play(move);
    }
    if (go != null) {
      go.enter(child);
    }
    node = child;
  }

  /** Adds a last child to this node and goes there, unless a shogi move cannot be carried out. */
  Node extend(@Nullable Move move, @Nullable Ending ending) {
    if (move instanceof ShogiMove played) {
      shogiBoard().play(played);
    }
    node = node.addChild(move, ending);
    ply += move == null ? 0 : 1;
    if (go != null) {
      go.enter(node);
    }
    return node;
  }

  /**
   * Returns the shogi position at this node.
   *
   * @throws IllegalStateException if the game is not shogi
   */
  public Position shogiPosition() {
    return shogiBoard().position();
  }

  Board shogiBoard() {
    return shogi != null ? shogi : setUpShogi();
  }

  private Board setUpShogi() {
    Board board = new Board(WrongGame.requireShogi(start));
    for (Node step : pathBetween(root, node)) {
      if (step.move instanceof ShogiMove move) {
        board.play(move);
      }
    }
    shogi = board;
    return board;
  }

  /**
   * Returns the Go position at this node, after its set-up and its move.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public GoPosition goPosition() {
    return goReplay().board().position();
  }

  /**
   * Returns the rule of Go that this node's move breaks. The move is played all the same.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public Optional<Violation> violation() {
    return goReplay().violation(node);
  }

  /**
   * Returns what is drawn on the Go board at this node.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public Markup markup() {
    return goReplay().markup(node);
  }

  /**
   * Returns the {@linkplain GamePosition#key key} of the position at this node.
   *
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public long key() {
    return board().key();
  }

  /**
   * Returns the {@linkplain GamePosition#symmetricKey least key} over the board's symmetries.
   *
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public long symmetricKey() {
    return board().symmetricKey();
  }

  /**
   * Returns what engines found in the position at this node, the best first. It is read from the
   * node's comment or properties at each call, whichever program wrote them.
   */
  public List<Analysis> analysis() {
    return nodeAnalysis().read();
  }

  NodeAnalysis nodeAnalysis() {
    if (analysis == null) {
      analysis = new NodeAnalysis(this, info.get(), root);
    }
    return analysis;
  }

  GamePosition board() {
    if (start instanceof Start.Other) {
      throw WrongGame.refusal("shogi and Go", start);
    }
    return start instanceof Start.Shogi ? shogiBoard() : goReplay().board();
  }

  GoReplay goReplay() {
    if (go == null) {
      GoReplay replay = new GoReplay(WrongGame.requireGo(start), info.get());
      replay.enter(root);
      pathBetween(root, node).forEach(replay::enter);
      go = replay;
    }
    return go;
  }

  /** Follows a change to a node's annotations, which may be set-up. */
  void refresh(Node changed) {
    if (changed != node) {
      forgetGoBoard();
    } else if (go != null) {
      go.leave(node);
      go.enter(node);
    }
  }

  /** Has the Go board set up afresh when it is next needed. */
  void forgetGoBoard() {
    go = null;
  }

  /** Starts to build a changed copy of the record, at this node. */
  public GameBuilder edit() {
    return new GameBuilder(new Draft(info.get(), root, node));
  }

  /** Cuts out the line through this node, from the root to its end, as a record of its own. */
  public GameRecord line() {
    Node newRoot = root.copyUnder(null);
    Node copy = newRoot;
    for (Node step : pathBetween(root, node)) {
      copy = step.copyUnder(copy);
    }
    for (Node step = node; step.childCount() > 0; step = step.child(0)) {
      copy = step.child(0).copyUnder(copy);
    }
    return new GameRecord(info.get().with(info.get().headers(), newRoot), newRoot);
  }
}
