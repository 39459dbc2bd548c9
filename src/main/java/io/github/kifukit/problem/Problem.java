package io.github.kifukit.problem;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.GamePosition;
import io.github.kifukit.game.Move;
import io.github.kifukit.property.Setup;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Verdicts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A position of shogi or Go to solve, with the lines that its record gives. It never changes. */
public final class Problem {
  private final GameRecord record;
  private final Set<Node> outline;
  private final Node start;
  private final GamePosition position;
  private final Color solver;
  private final List<Attempt> attempts;
  private final List<Move> rightFirstMoves;
  private final Map<Node, Prospect> prospects;

  private Problem(GameRecord record, Set<Node> outline, Node start, Cursor cursor) {
    this.record = record;
    this.outline = outline;
    this.start = start;
    boolean isShogi = record.start() instanceof Start.Shogi;
    cursor.goTo(start);
    position = isShogi ? cursor.shogiPosition() : cursor.goPosition();
    List<Node> tries = ownChildren(start);
    // Many files leave out whose turn it is, or state it wrongly, so the moves have the last word.
    List<Color> beginners = tries.stream().flatMap(node -> firstMover(node).stream()).toList();
    solver =
        start
            .setup()
            .sideToMove()
            .filter(beginners::contains)
            .orElse(beginners.isEmpty() ? position.sideToMove() : beginners.get(0));
    Judging judging = new Judging(start, tries, solver, end -> isShogi && isMate(cursor.goTo(end)));
    attempts = judging.attempts();
    rightFirstMoves = judging.rightFirstMoves();
    prospects = judging.prospects();
  }

  /**
   * Returns a record's problems in the order of the file. A record is one problem, unless it
   * branches before any move into nodes that set up stones: then each of those is one. A game that
   * is neither shogi nor Go has none.
   */
  public static List<Problem> allIn(GameRecord record) {
    if (record.start() instanceof Start.Other) {
      return List.of();
    }
    List<Problem> problems = new ArrayList<>();
    Cursor cursor = record.cursor();
    Set<Node> outline = outlineOf(record);
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      if (!outline.contains(node)) {
        walk.skipChildren();
      } else if (posesProblem(node, outline)) {
        problems.add(new Problem(record, outline, node, cursor));
      }
    }
    return List.copyOf(problems);
  }

  /** Returns the root, the nodes that set up stones before any move, and the chapters between. */
  private static Set<Node> outlineOf(GameRecord record) {
    Set<Node> outline = new HashSet<>(Set.of(record.root()));
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      if (walk.depth() > 0 && hasMove(node)) {
        walk.skipChildren();
      } else if (setsUpStones(node)) {
        while (outline.add(node)) {
          node = node.parent().orElseThrow();
        }
      }
    }
    return outline;
  }

  /** Returns the record that holds this problem, and perhaps others. */
  public GameRecord record() {
    return record;
  }

  /**
   * Returns this problem as a record of its own, with the book's headers, the nodes that lead to
   * it, and all its lines. Text that stands between problems, such as a preface, goes with the
   * first problem of its book or chapter, so the records of all problems hold the whole book.
   */
  public GameRecord toRecord() {
    Map<Node, List<Node>> kept = new HashMap<>(Map.of(start, ownChildren(start)));
    boolean isFirst = true;
    for (Node node = start; node.parent().isPresent(); node = node.parent().orElseThrow()) {
      Node above = node.parent().orElseThrow();
      List<Node> children = new ArrayList<>(List.of(node));
      isFirst =
          isFirst
              && above.children().stream().limit(node.index()).noneMatch(outline::contains)
              && !posesProblem(above, outline);
      if (isFirst) {
        children.addAll(ownChildren(above));
      }
      kept.put(above, children);
    }
    return record.pruned(node -> kept.getOrDefault(node, node.children()));
  }

  /** Returns the node at which the position stands. */
  public Node start() {
    return start;
  }

  /** Returns the position to solve: a {@code Position} or a {@code GoPosition}. */
  public GamePosition position() {
    return position;
  }

  /** Returns the solver's side. In Go the lines tell it, so it may differ from the position's. */
  public Color sideToMove() {
    return solver;
  }

  /** Whether the record's headers and first comment are about this problem, and not a book. */
  public boolean isWholeRecord() {
    Node node = start;
    while (node.parent().filter(above -> above.childCount() == 1).isPresent()) {
      node = node.parent().orElseThrow();
    }
    return node == record.root();
  }

  /** Returns the start's name, or else the title of a record that is this problem alone. */
  public Optional<String> title() {
    return start
        .remarks()
        .name()
        .filter(name -> !name.isBlank())
        .or(() -> record.info().get(Field.TITLE).filter(unused -> isWholeRecord()));
  }

  /** Returns every line with its verdict, in the order of the file. */
  public List<Attempt> attempts() {
    return attempts;
  }

  /**
   * Returns the first right line whose first move no other reply refutes; empty if the record does
   * not settle that any is right.
   */
  public Optional<Attempt> answer() {
    return attempts.stream()
        .filter(attempt -> attempt.verdict() == Verdict.RIGHT)
        .filter(attempt -> rightFirstMoves.contains(attempt.firstMove()))
        .findFirst();
  }

  /** Returns each first move that is known to be right, even if what follows it is unsettled. */
  public List<Move> rightFirstMoves() {
    return rightFirstMoves;
  }

  /**
   * Returns how play goes on from a node and how it ends. It is empty for a node that is on no line
   * which the solver begins.
   */
  public Optional<Prospect> prospectAt(Node node) {
    return Optional.ofNullable(prospects.get(node));
  }

  private static boolean isMate(Cursor cursor) {
    return Verdicts.after(cursor.shogiPosition(), List.of()).isMate();
  }

  private static Optional<Color> firstMover(Node from) {
    Node node = from;
    while (!hasMove(node) && node.childCount() > 0) {
      node = node.child(0);
    }
    return node.move().map(Move::color);
  }

  private static boolean posesProblem(Node node, Set<Node> outline) {
    return node.children().stream().noneMatch(outline::contains)
        || node.children().stream().anyMatch(Problem::hasMove);
  }

  private List<Node> ownChildren(Node node) {
    return node.children().stream().filter(child -> !outline.contains(child)).toList();
  }

  private static boolean setsUpStones(Node node) {
    Setup setup = node.setup();
    return !setup.black().isEmpty() || !setup.white().isEmpty();
  }

  private static boolean hasMove(Node node) {
    return node.move().isPresent();
  }
}
