package io.github.kifukit.record;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.shogi.Position;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game of shogi or Go: its information, its start, and a tree of moves. Immutable.
 *
 * <p>Two records are equal if they hold the same game with the same annotations; warnings and spans
 * play no part. Nothing here recurses, so a tree may be of any depth.
 */
@SuppressWarnings("serial") // Another object is written in its place.
public final class GameRecord implements Serializable {
  private final GameInfo info;
  private final Node root;
  private final List<Diagnostic> warnings;
  private final @Nullable SourceSpans spans;

  GameRecord(GameInfo info, Node root) {
    this(info, root, List.of(), null);
  }

  private GameRecord(
      GameInfo info, Node root, List<Diagnostic> warnings, @Nullable SourceSpans spans) {
    this.info = info;
    this.root = root;
    this.warnings = List.copyOf(warnings);
    this.spans = spans;
  }

  /** Starts to build an even game of shogi. */
  public static GameBuilder shogi() {
    return shogi(Position.initial());
  }

  /** Starts to build a game of shogi from any position, such as a {@code Handicap}'s. */
  public static GameBuilder shogi(Position start) {
    return builder(new Start.Shogi(start));
  }

  /** Starts to build a game of Go on a square board. */
  public static GameBuilder go(int lines) {
    return builder(new Start.Go(BoardSize.square(lines)));
  }

  /** Starts to build a game of any kind. */
  public static GameBuilder builder(Start start) {
    return new GameBuilder(new Draft(start));
  }

  /** Returns which game this is, and where it starts. */
  public Start start() {
    return info.start();
  }

  /** Returns the headers and their typed values. */
  public GameInfo info() {
    return info;
  }

  /** Returns the node of the start position. In SGF it may hold a move. */
  public Node root() {
    return root;
  }

  /** Returns what the reader repaired, skipped or guessed, in file order. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /** Returns the same game with other warnings. */
  public GameRecord withWarnings(List<Diagnostic> others) {
    return new GameRecord(info, root, others, spans);
  }

  /**
   * Returns where the nodes and headers were written, if the reader was asked for that. An edited
   * or deserialised copy has no spans.
   */
  public Optional<SourceSpans> spans() {
    return Optional.ofNullable(spans);
  }

  /** Returns the same game with the spans that the reader of a format has found. */
  public GameRecord withSpans(SourceSpans found) {
    return new GameRecord(info, root, warnings, found);
  }

  /** Returns the nodes of the main line, from the root to the last move or the ending. */
  public List<Node> mainLine() {
    List<Node> line = new ArrayList<>();
    for (Node node = root; node != null; node = node.next().orElse(null)) {
      line.add(node);
    }
    return Collections.unmodifiableList(line);
  }

  /** Returns the moves of the main line. */
  public List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (Node node = root; node != null; node = node.next().orElse(null)) {
      if (node.move != null) {
        moves.add(node.move);
      }
    }
    return Collections.unmodifiableList(moves);
  }

  /** Returns every node in pre-order: a node, its continuation, then its variations. */
  public Stream<Node> nodes() {
    return walk().stream();
  }

  /** Starts a pass over the whole tree, which knows the position at each node. */
  public Walk walk() {
    return new Walk(root, info);
  }

  /** Returns the node at a path, if this record has one there. */
  public Optional<Node> nodeAt(NodePath path) {
    return path.follow(root);
  }

  /** Returns how the game ended: the last node of the main line says, or else the result header. */
  public Optional<Ending> ending() {
    Node last = root;
    while (last.childCount() > 0) {
      last = last.child(0);
    }
    return last.ending().or(info::result);
  }

  /** Returns the side that won. */
  public Optional<Color> winner() {
    return ending().flatMap(Ending::winner);
  }

  /**
   * Returns how an engine judged the main line; it has no samples if the record has no analysis.
   */
  public EvaluationCurve evaluationCurve() {
    return new EvaluationCurve(this);
  }

  /**
   * Returns, for each of the {@link #moves}, how an engine judged the position in which it was
   * played: the mover's own search where the record has one, else the analysis at the node before,
   * else {@link Analysis#EMPTY}. The line of the mover's own search starts after the move.
   */
  public List<Analysis> searchesBeforeMoves() {
    return NodeAnalysis.beforeEachMove(NodeAnalysis.alongMainLine(this));
  }

  /**
   * Returns the {@link #searchesBeforeMoves}, of which those with a score may hold nothing else.
   * This is much faster, since a move's evaluation mostly saves reading its comment.
   */
  public List<Analysis> scoresBeforeMoves() {
    return NodeAnalysis.scoresBeforeEachMove(this);
  }

  /**
   * Returns the game with the line of every analysis added as a variation, as {@link
   * GameBuilder#addAnalysisLines} does for one node.
   */
  public GameRecord withAnalysisLines() {
    GameBuilder builder = edit();
    Walk walk = walk();
    // New lines come after a node's own children, so those keep their places.
    while (walk.step()) {
      if (walk.isEntering() && walk.depth() > 0) {
        builder.forward(walk.node().index());
      } else if (!walk.isEntering()) {
        builder.addAnalysisLines();
        if (walk.depth() > 0) {
          builder.back();
        }
      }
    }
    return builder.build();
  }

  /**
   * Returns a shogi game whose analysis is spelled for the programs of another format, to be
   * written in that format. {@code onLoss} is told of text that the new spelling leaves out.
   */
  public GameRecord withAnalysisSpelled(Spelling target, Runnable onLoss) {
    Spelling own = info.dialect().analysisSpelling();
    // The programs that read KI2 read KIF's lines in it.
    if (!(start() instanceof Start.Shogi)
        || own == target
        || (own == Spelling.KIF && target == Spelling.KI2)
        || nodes().noneMatch(NodeAnalysis::hasAnalysisLines)) {
      return this;
    }
    return map(at ->
            NodeAnalysis.hasAnalysisLines(at.node())
                ? at.node().content().with(at.cursor().nodeAnalysis().respelled(target, onLoss))
                : at.node().content())
        .withWarnings(warnings);
  }

  /**
   * Returns a copy without warnings, in which each node holds what a function makes of it. The
   * function gets a walk that has entered the node in this record, and must leave it there.
   *
   * @throws IllegalArgumentException if a new move is of another game, or cannot be carried out
   */
  public GameRecord map(Function<Walk, NodeContent> change) {
    return map(start(), info.headers(), change);
  }

  /** Like {@link #map(Function)}, for a copy that has another start or other headers. */
  public GameRecord map(Start start, List<Header> headers, Function<Walk, NodeContent> change) {
    Walk walk = walk();
    walk.next();
    TreeBuilder copy = TreeBuilder.from(start, info.dialect(), change.apply(walk));
    while (walk.step()) {
      if (walk.isEntering()) {
        copy.addCopy(change.apply(walk));
      } else {
        copy.back();
      }
    }
    return copy.build(headers);
  }

  /**
   * Returns a copy without warnings, in which each node keeps the children that a function lists,
   * in that order. What is left out costs no time.
   *
   * @throws IllegalArgumentException if it lists a node that is no child of the one it was given
   */
  public GameRecord pruned(Function<Node, List<Node>> children) {
    TreeBuilder copy = TreeBuilder.from(start(), info.dialect(), root.content());
    Deque<Iterator<Node>> waiting = new ArrayDeque<>(List.of(children.apply(root).iterator()));
    for (Node at = root; at != null; ) {
      if (waiting.getFirst().hasNext()) {
        Node child = waiting.getFirst().next();
        TreeBuilder.require(child.parent == at, "a node is listed under another than its parent");
        copy.addCopy(child.content());
        waiting.push(children.apply(child).iterator());
        at = child;
      } else {
        waiting.pop();
        copy.back();
        at = at.parent;
      }
    }
    return copy.build(info.headers());
  }

  /** Returns a cursor at the root. */
  public Cursor cursor() {
    return new Cursor(start(), () -> info, root);
  }

  /** Starts to build a changed copy, at the root. {@link Cursor#edit} starts anywhere. */
  public GameBuilder edit() {
    return cursor().edit();
  }

  /** Returns the game without its variations. */
  public GameRecord withoutVariations() {
    return cursor().line();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof GameRecord that
        && start().equals(that.start())
        && info.equals(that.info))) {
      return false;
    }
    // Equal child counts all along keep the two walks in step.
    Walk twins = that.walk();
    for (Walk walk = walk(); walk.hasNext(); ) {
      if (!walk.next().hasContentOf(twins.next())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return nodes()
        .mapToInt(Node::contentHash)
        .reduce(Objects.hash(start(), info), (hash, next) -> 31 * hash + next);
  }

  @Override
  public String toString() {
    return "GameRecord["
        + start()
        + ", "
        + info
        + ", "
        + moves().size()
        + " moves, "
        + nodes().count()
        + " nodes]";
  }

  private Object writeReplace() {
    return SerialRecord.of(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }
}
