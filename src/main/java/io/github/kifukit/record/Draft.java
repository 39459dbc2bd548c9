package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The record that a {@link GameBuilder} works on, and the place where it stands. Every change goes
 * through one of the small steps here, each of which notes how it is taken back.
 */
final class Draft {
  private final GameInfo original;
  private final List<Header> headers;
  private Node root;
  private Cursor cursor;

  /** Whether the tree is still that of a record, and so must be copied before it is changed. */
  private boolean borrowed;

  /** What takes back each small step, the latest first. */
  private final Deque<Runnable> inverses = new ArrayDeque<>();

  /** For each change that can be undone, how many inverses there were before it. */
  private final Deque<Integer> changes = new ArrayDeque<>();

  /** Starts an empty record. */
  Draft(Start start) {
    this.root = new Node(null, null, null);
    this.original = new GameInfo(start, PlainDialect.DIALECT, List.of(), root);
    this.headers = new ArrayList<>();
    this.cursor = new Cursor(start, this::info, root);
  }

  /** Starts from the parts of a record, at one of its nodes. */
  Draft(GameInfo info, Node root, Node at) {
    this.borrowed = true;
    this.original = info;
    this.headers = new ArrayList<>(info.headers());
    this.root = root;
    this.cursor = new Cursor(info.start(), this::info, root).goTo(at);
  }

  Start start() {
    return original.start();
  }

  GameInfo info() {
    return original.with(headers, root);
  }

  Cursor cursor() {
    return cursor;
  }

  GameRecord toRecord() {
    Node tree = borrowed ? root : root.copyTree();
    return new GameRecord(original.with(headers, tree), tree);
  }

  // Undoing

  /** Runs steps as one change. If they throw, nothing has changed. */
  void change(Runnable steps) {
    int before = inverses.size();
    try {
      steps.run();
    } catch (RuntimeException refusal) {
      takeBackTo(before);
      throw refusal;
    }
    changes.push(before);
  }

  boolean canUndo() {
    return !changes.isEmpty();
  }

  void undo() {
    takeBackTo(changes.pop());
  }

  private void takeBackTo(int size) {
    while (inverses.size() > size) {
      inverses.pop().run();
    }
  }

  // Steps on the headers

  List<Header> headers() {
    return Collections.unmodifiableList(headers);
  }

  void insertHeader(int index, Header header) {
    changeHeaders(() -> headers.add(index, header), () -> headers.remove(index));
  }

  void removeHeader(int index) {
    Header header = headers.get(index);
    changeHeaders(() -> headers.remove(index), () -> headers.add(index, header));
  }

  /** Headers such as the rules change what happens on a Go board. */
  private void changeHeaders(Runnable step, Runnable inverse) {
    step.run();
    cursor.forgetGoBoard();
    inverses.push(
        () -> {
          inverse.run();
          cursor.forgetGoBoard();
        });
  }

  // Steps on the tree

  /** Starts a pass over the tree, in which nothing may be changed. */
  Walk walk() {
    return new Walk(root, null);
  }

  /**
   * Returns the node that the draft stands at, in a tree that may be changed. Call it before any
   * step on the tree: undoing the change then comes back here.
   */
  Node open() {
    if (borrowed) {
      Deque<Node> path = Cursor.pathBetween(root, cursor.node());
      root = root.copyTree();
      cursor = new Cursor(start(), this::info, root);
      path.forEach(step -> cursor.forward(step.index()));
      borrowed = false;
    }
    Node here = cursor.node();
    inverses.push(() -> cursor.goTo(here));
    return here;
  }

  /** Adds a last child to the node that the draft stands at, and goes there. */
  void addChild(@Nullable Move move, @Nullable Ending ending) {
    Node child = cursor.extend(move, ending);
    inverses.push(() -> detach(child));
  }

  /** Removes a node with all below it, and goes to its parent. */
  void remove(Node node) {
    int index = node.index();
    detach(node);
    inverses.push(() -> requireNonNull(node.parent).insertChild(index, node));
  }

  private void detach(Node node) {
    cursor.goTo(node).back();
    cursor.node().removeChild(node.index());
  }

  /** Makes a node the first child of its parent. */
  void promote(Node node) {
    Node parent = node.parent;
    int index = node.index();
    if (parent != null && index > 0) {
      parent.moveChild(index, 0);
      inverses.push(() -> parent.moveChild(0, index));
    }
  }

  void time(Node node, long millis) {
    long old = node.millis;
    node.millis = millis;
    inverses.push(() -> node.millis = old);
  }

  void annotate(Node node, Annotations annotations) {
    Annotations old = node.annotations();
    replace(node, annotations);
    inverses.push(() -> replace(node, old));
  }

  private void replace(Node node, Annotations annotations) {
    node.annotate(annotations);
    cursor.refresh(node);
  }
}
