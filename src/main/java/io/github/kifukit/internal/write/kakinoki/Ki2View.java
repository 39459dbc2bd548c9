package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.write.AnnotationLines;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.FileCommentQueue;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.internal.write.Views;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Wording;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as KI2, which has rows of moves without numbers, in the order of the walk. */
@JStache(path = "write/kakinoki/ki2")
public final class Ki2View {
  private static final int MOVES_IN_ROW = 6;
  private static final int MOVE_COLUMNS = 12;

  /**
   * A row of moves, or else an ending.
   *
   * @param number that of its first node
   * @param annotations those of its last node
   */
  record Row(
      boolean startsVariation,
      int number,
      List<MoveView> moves,
      @Nullable EndingView ending,
      @Nullable AnnotationLines annotations,
      @Nullable List<String> fileComments) {}

  /** The parts of ▲５八金右, and the blanks up to the next move. */
  record MoveView(
      String mark, String destination, String piece, String modifiers, boolean endsRow) {
    String padding() {
      int columns =
          2 * (mark.length() + destination.length() + piece.length() + modifiers.length());
      return endsRow ? "" : Digits.blanks(Math.max(1, MOVE_COLUMNS - columns));
    }
  }

  private final Target target;
  private final Position start;
  private final Walk walk;
  private final FileCommentQueue fileComments;
  private int nodesTaken;

  final HeadView head;
  final @Nullable AnnotationLines startAnnotations;

  private Ki2View(GameRecord record, Target target) {
    this.target = target;
    start = target.shogiStart(record);
    fileComments = new FileCommentQueue(record, FileComments.KAKINOKI, target);
    head = HeadView.of(record, start, fileComments, /* isKi2= */ true, target);
    walk = record.walk();
    startAnnotations = AnnotationLines.forKi2(walk.next(), target);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Ki2ViewRenderer.of().execute(new Ki2View(record, target), out);
  }

  Iterable<Row> rows() {
    return Views.of(walk::hasNext, this::nextRow);
  }

  private Row nextRow() {
    Node first = nextNode();
    int number = walk.depth();
    boolean isEnding = first.ending().isPresent();
    List<MoveView> moves = isEnding ? List.of() : movesFrom(first);
    return new Row(
        first.index() > 0,
        number,
        moves,
        isEnding ? EndingView.forKi2(first, walk.ply(), start, head.handicap(), target) : null,
        AnnotationLines.forKi2(walk.node(), target),
        fileComments.takeAfter(nodesTaken, !walk.hasNext()));
  }

  private Node nextNode() {
    Node node = walk.next();
    nodesTaken++;
    target.loseIf(node.time().isPresent(), Loss.CLOCKS);
    return node;
  }

  /** A row ends when it is full, where other lines follow, and with the last move of a line. */
  private List<MoveView> movesFrom(Node first) {
    List<MoveView> moves = new ArrayList<>(MOVES_IN_ROW);
    for (Node node = first; ; node = nextNode()) {
      boolean endsRow =
          moves.size() + 1 == MOVES_IN_ROW
              || node.isAnnotated()
              || fileComments.isDue(nodesTaken)
              || node.childCount() == 0
              || node.child(0).ending().isPresent();
      moves.add(move(node, endsRow));
      if (endsRow) {
        return moves;
      }
    }
  }

  private MoveView move(Node node, boolean endsRow) {
    ShogiMove move = node.shogiMove().orElseThrow();
    String mark = Notation.mark(move.color());
    Wording wording = Wording.of(walk.shogiPositionBefore(), move).orElse(null);
    if (wording == null) {
      throw target.cannotHold(
          "move "
              + walk.shogiPositionBefore().moveNumber()
              + ", "
              + mark
              + Notation.toKif(move, null)
              + ": without its origin it would not read back");
    }
    return new MoveView(
        mark,
        wording.destination(ShogiNodes.previousDestination(node)),
        wording.type().japanese(),
        wording.modifiers(),
        endsRow);
  }
}
