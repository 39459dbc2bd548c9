package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Violation;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Dialect;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a Go record from moves and notes in file order, for every Go reader. It takes any move, as
 * a faithful copy must, and warns of those that cannot be right.
 */
public final class GoTranscript {
  private final BoardSize size;
  private final Problems problems;
  private final boolean checksRules;
  private final TreeBuilder tree;
  private final Node root;
  private final List<Header> headers = new ArrayList<>();
  private final Map<Color, List<String>> stones = new EnumMap<>(Color.class);

  // The moves and their places in the file, kept only if the rules are to be checked.
  private final List<Node> moves = new ArrayList<>();
  private final IntStream.Builder offsets = IntStream.builder();

  /**
   * Starts a game. Its root may hold a move, written at {@code offset}, as SGF allows. Where the
   * rules are to be checked, the game is replayed at the end.
   */
  public GoTranscript(
      BoardSize size, Dialect dialect, Problems problems, int offset, @Nullable Move inRoot) {
    this.size = size;
    this.problems = problems;
    checksRules = problems.checksRules();
    tree = TreeBuilder.of(new Start.Go(size), dialect, inRoot);
    root = tree.node();
    if (inRoot != null) {
      check(root, offset, inRoot);
    }
  }

  /** Returns the headers, for the reader to add to. */
  public List<Header> headers() {
    return headers;
  }

  /** Returns the tree, for variations, times and properties. It stands at the last move. */
  public TreeBuilder tree() {
    return tree;
  }

  /** Puts a stone on the board before the first move, such as one of a handicap. */
  public void setUp(Color color, Point point) {
    stones.computeIfAbsent(color, side -> new ArrayList<>()).add(point.toString());
  }

  /** Adds a move, and returns its node. A {@link PlainMove} is one that names no point. */
  public Node play(int offset, Move move) {
    Node node = problems.spans().at(offset, tree.add(move));
    check(node, offset, move);
    return node;
  }

  /** Like {@link #play}, for a move that is known to be on the board. */
  public void playOnBoard(int offset, GoMove move) {
    remember(problems.spans().at(offset, tree.add(move)), offset);
  }

  private void check(Node node, int offset, Move move) {
    if (move instanceof PlainMove plain) {
      warnOfKeptMove(offset, Terminal.quote(plain.value()) + " is no point");
    } else if (move instanceof GoMove go && !isOnBoard(go)) {
      warnOfKeptMove(offset, move + " is off the board, whose size is " + size);
    } else {
      remember(node, offset);
    }
  }

  private void remember(Node node, int offset) {
    if (checksRules) {
      moves.add(node);
      offsets.add(offset);
    }
  }

  private boolean isOnBoard(GoMove move) {
    Point point = move.point().orElse(null);
    return point == null || size.contains(point);
  }

  private void warnOfKeptMove(int offset, String fault) {
    problems.warn(Kind.ILLEGAL_MOVE, offset, fault + "; the move is kept as it is written");
  }

  /** Returns the record. */
  public GameRecord finish() {
    if (!stones.isEmpty()) {
      List<Property> properties = new ArrayList<>(root.properties());
      stones.forEach((color, points) -> properties.add(new Property("A" + color.letter(), points)));
      tree.properties(root, properties);
    }
    GameRecord record = tree.build(headers);
    if (checksRules) {
      checkRules(record);
    }
    return record;
  }

  private record Fault(Kind kind, String message) {}

  private void checkRules(GameRecord record) {
    Map<Node, Fault> faults = new HashMap<>();
    Node lastMove = root;
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      Violation violation = walk.violation().orElse(null);
      if (violation != null && !node.remarks().isForced()) {
        faults.put(node, new Fault(Kind.ILLEGAL_MOVE, node + " is illegal: " + violation.reason()));
      }
      lastMove = node.move().isPresent() ? node : lastMove;
      if (node.childCount() == 0 && walk.isOnMainLine() && GoCounts.isCounted(node)) {
        Node place = lastMove;
        GoCounts.contradiction(record.info(), node, walk.goPosition())
            .ifPresent(warning -> faults.putIfAbsent(place, new Fault(Kind.INCONSISTENT, warning)));
      }
    }
    if (faults.isEmpty()) {
      return;
    }
    int[] places = offsets.build().toArray();
    for (int i = 0; i < places.length; i++) {
      Fault fault = faults.get(moves.get(i));
      if (fault != null) {
        problems.warn(fault.kind(), places[i], fault.message());
      }
    }
  }
}
