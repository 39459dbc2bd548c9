package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Violation;
import io.github.kifukit.read.Problems;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.text.Terminal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of a game of Go, or of a game whose moves stay plain text. */
final class StoneTree extends GameTree {
  /** On boards up to this size, {@code tt} is a pass. */
  private static final int PASS_LINE = 19;

  private final @Nullable BoardSize size;

  /** A node and where it stands in the file. */
  private record Place(Node node, int offset) {}

  /** Only kept if the rules are to be checked. */
  private final @Nullable List<Place> places;

  StoneTree(Start start, Problems problems, boolean checksRules) {
    super(start, problems);
    size = start instanceof Start.Go go ? go.size() : null;
    places = checksRules && size != null ? new ArrayList<>() : null;
  }

  @Override
  Draft enterRoot(Draft root) {
    Move move = move(root);
    if (move != null) {
      game.transcribeInRoot(move);
    }
    remember(root);
    return root;
  }

  @Override
  boolean makesNode(Draft draft) {
    return true;
  }

  @Override
  void enter(Draft draft) {
    Move move = draft.quickColor != null ? quickMove(draft.quickColor, draft) : move(draft);
    if (move == null) {
      game.addNode();
    } else {
      game.transcribe(move);
    }
    remember(draft);
  }

  private void remember(Draft draft) {
    if (places != null) {
      places.add(new Place(game.node(), draft.offset));
    }
  }

  private @Nullable Move quickMove(Color color, Draft draft) {
    Point point = new Point(Point.line(draft.quickColumn), Point.line(draft.quickRow));
    return size != null && size.contains(point) ? GoMove.of(color, point) : move(draft);
  }

  private @Nullable Move move(Draft draft) {
    Entry entry = draft.move();
    if (entry == null) {
      return null;
    }
    Color color = entry.id.equals("B") ? Color.BLACK : Color.WHITE;
    String value = entry.first();
    if (!entry.isSingle() || draft.has(color.opponent().letter())) {
      problems.warn(
          entry.offset,
          "a node has one move, but this one has several; the first is played, and all are kept");
    }
    if (size == null) {
      return new PlainMove(color, value);
    }
    Point point =
        Point.parse(value.length() <= 2 ? value : value.replaceAll("\\s", "")).orElse(null);
    if (point == null ? value.isBlank() || value.equalsIgnoreCase("pass") : isPass(point, size)) {
      return GoMove.pass(color);
    }
    if (point == null) {
      problems.warn(
          entry.offset, Terminal.quote(value) + " is no point; the move is kept as it is written");
      return new PlainMove(color, value);
    }
    if (!size.contains(point)) {
      problems.warn(
          entry.offset,
          GoMove.of(color, point)
              + " is off the board, whose size is "
              + size
              + "; the move is kept as it is written");
    }
    return GoMove.of(color, point);
  }

  private static boolean isPass(Point point, BoardSize size) {
    return point.column() == PASS_LINE
        && point.row() == PASS_LINE
        && Math.max(size.columns(), size.rows()) <= PASS_LINE;
  }

  @Override
  void dropMove(Draft draft) {
    Entry entry = draft.quickColor != null ? null : draft.move();
    if (entry != null
        && entry.isSingle()
        && !draft.has(entry.id.equals("B") ? "W" : "B")
        && isSpelledAsUsual(game.node().move().orElseThrow(), entry.first())) {
      draft.take(entry.id);
    }
  }

  private static boolean isSpelledAsUsual(Move move, String value) {
    String notation = move.notation();
    return notation.length() == value.length() + "B[]".length() && notation.startsWith(value, 2);
  }

  @Override
  GameRecord finish() {
    GameRecord record = game.build();
    if (places != null) {
      checkRules(record.cursor(), places);
    }
    return record;
  }

  /** The file's order is a walk of the tree too: each node's parent is on the path so far. */
  private void checkRules(Cursor cursor, List<Place> inFileOrder) {
    for (Place place : inFileOrder) {
      Node node = place.node;
      if (node.parent().isPresent()) {
        while (cursor.node() != node.parent().get()) {
          cursor.back();
        }
        cursor.forward(node.index());
      }
      Violation violation = cursor.violation().orElse(null);
      if (violation != null && violation != Violation.OFF_BOARD && !node.remarks().isForced()) {
        problems.warn(place.offset, node + " is illegal: " + violation.reason());
      }
    }
  }
}
