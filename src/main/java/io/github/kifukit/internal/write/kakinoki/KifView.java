package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.AnnotationLines;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.FileCommentQueue;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.internal.write.TotalTimes;
import io.github.kifukit.internal.write.Views;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as KIF, which has a numbered line for each node, in the order of the walk. */
@JStache(path = "write/kakinoki/kif")
public final class KifView {
  private static final int NUMBER_COLUMNS = 4;
  private static final int MOVE_COLUMNS = 13;

  /** A node, which holds either a move or an ending. */
  record NodeView(
      String number,
      boolean startsVariation,
      boolean hasLaterVariation,
      @Nullable MoveView move,
      @Nullable EndingView ending,
      @Nullable ClockView clock,
      @Nullable AnnotationLines annotations,
      @Nullable List<String> fileComments) {
    String indent() {
      return Digits.blanks(NUMBER_COLUMNS - number.length());
    }
  }

  /** The parts of ２二角成(88). A drop has no origin. */
  record MoveView(String destination, String piece, String action, @Nullable String origin) {
    static MoveView of(ShogiMove move, @Nullable Square previous) {
      Square from = move.from().orElse(null);
      return new MoveView(
          Notation.kifDestination(move, previous),
          move.piece().type().japanese(),
          Notation.kifAction(move),
          from == null ? null : Digits.of(from));
    }

    int columns() {
      return 2 * (destination.length() + piece.length() + action.length())
          + (origin == null ? 0 : "(88)".length());
    }
  }

  /** The seconds of one move and its player's total, after text that is so many columns wide. */
  record ClockView(int columnsBefore, long used, long total) {
    String padding() {
      return Digits.blanks(Math.max(1, MOVE_COLUMNS - columnsBefore));
    }

    String minutes() {
      return Digits.padded(used / 60);
    }

    String seconds() {
      return Digits.two(used % 60);
    }

    String totalHours() {
      return Digits.two(total / 3600);
    }

    String totalMinutes() {
      return Digits.two(total / 60 % 60);
    }

    String totalSeconds() {
      return Digits.two(total % 60);
    }
  }

  private final Target target;
  private final Position start;
  private final Walk walk;
  private final FileCommentQueue fileComments;
  private final TotalTimes totals = new TotalTimes();
  private int nodesTaken;

  final HeadView head;
  final @Nullable AnnotationLines startAnnotations;

  private KifView(GameRecord record, Target target) {
    this.target = target;
    start = target.shogiStart(record);
    fileComments = new FileCommentQueue(record, FileComments.KAKINOKI, target);
    head = HeadView.of(record, start, fileComments, /* isKi2= */ false, target);
    walk = record.walk();
    startAnnotations = AnnotationLines.withEvaluation(walk.next(), CommentLines.STARRED, target);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    KifViewRenderer.of().execute(new KifView(record, target), out);
  }

  Iterable<NodeView> nodes() {
    return Views.of(walk::hasNext, this::nextNode);
  }

  private NodeView nextNode() {
    Node node = walk.next();
    MoveView move = null;
    EndingView ending = null;
    ClockView clock = null;
    ShogiMove played = node.shogiMove().orElse(null);
    if (played != null) {
      move = MoveView.of(played, ShogiNodes.previousDestination(node));
      clock = clock(node, move.columns());
    } else {
      ending = EndingView.forKif(node, walk.ply(), start, head.handicap(), target);
      if (ending.word() != null) {
        clock = clock(node, Terminal.width(ending.word()));
      } else {
        target.loseIf(node.time().isPresent(), Loss.CLOCKS);
      }
    }
    return new NodeView(
        Digits.plain(walk.depth()),
        node.index() > 0,
        node.nextSibling().isPresent(),
        move,
        ending,
        clock,
        AnnotationLines.withEvaluation(node, CommentLines.STARRED, target),
        fileComments.takeAfter(++nodesTaken, !walk.hasNext()));
  }

  private @Nullable ClockView clock(Node node, int columnsBefore) {
    Duration time = node.time().orElse(null);
    long used = time == null ? 0 : target.seconds(time.toMillis());
    long total = totals.add(walk.depth(), used);
    return time == null ? null : new ClockView(columnsBefore, used, total);
  }
}
