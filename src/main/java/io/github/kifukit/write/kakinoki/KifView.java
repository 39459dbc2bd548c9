package io.github.kifukit.write.kakinoki;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.write.AnnotationLines;
import io.github.kifukit.write.Digits;
import io.github.kifukit.write.Passes;
import io.github.kifukit.write.Target;
import io.jstach.jstache.JStache;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A record as KIF: the node that one pass over the tree stands at, while the template runs. */
@JStache(path = "kakinoki/kif")
public final class KifView {
  private static final int NUMBER_COLUMNS = 4;
  private static final int MOVE_COLUMNS = 13;

  private final ShogiWalk walk;
  private final Target target;

  private final boolean handicap;
  final @Nullable AnnotationLines opening;

  String number = "";

  /** Null where only a summary can say how the game ended. An ending's word stands in for it. */
  @Nullable String destination;

  String piece = "";
  String action = "";
  @Nullable String origin;
  boolean hasClock;
  @Nullable AnnotationLines notes;
  EndingView.@Nullable SummaryLine summary;
  @Nullable AnnotationLines afterSummary;
  private long clock;

  private KifView(GameRecord record, Position start, boolean handicap, Target target) {
    this.target = target;
    this.handicap = handicap;
    walk = new ShogiWalk(record, start, false);
    opening = AnnotationLines.withEvaluation(record.root(), CommentLines.STARRED, target);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    HeadView head = HeadView.of(record, start, target);
    head.write(out);
    KifViewRenderer.of().execute(new KifView(record, start, head.handicap(), target), out);
  }

  Iterable<KifView> steps() {
    return Passes.over(this, this::step);
  }

  private boolean step() {
    if (!walk.next()) {
      return false;
    }
    Node node = walk.node();
    number = Digits.plain(walk.number());
    hasClock = node.millis() != Node.NO_TIME;
    clock = hasClock ? target.seconds(node.millis()) : 0;
    notes = AnnotationLines.withEvaluation(node, CommentLines.STARRED, target);
    summary = null;
    if (node.moveOrNull() instanceof ShogiMove move) {
      Square from = move.from();
      describe(
          Notation.kifDestination(move, walk.previous()),
          move.piece().type().japanese(),
          Notation.kifAction(move),
          from == null ? null : Digits.of(from));
    } else {
      end(EndingView.forKif(node.ending().orElseThrow(), walk.mover(), handicap, target));
    }
    return true;
  }

  private void describe(
      @Nullable String destination, String piece, String action, @Nullable String origin) {
    this.destination = destination;
    this.piece = piece;
    this.action = action;
    this.origin = origin;
  }

  private void end(EndingView ending) {
    describe(ending.word(), "", "", null);
    summary = ending.summaryAt(walk.number());
    afterSummary = destination == null ? notes : null;
    notes = destination == null ? null : notes;
    target.loseIf(destination == null && hasClock, Loss.CLOCKS);
  }

  boolean startsVariation() {
    return walk.node().index() > 0;
  }

  boolean branches() {
    return walk.hasLaterSibling();
  }

  String indent() {
    return Digits.blanks(NUMBER_COLUMNS - number.length());
  }

  String padding() {
    String first = requireNonNull(destination);
    int width =
        piece.isEmpty()
            ? Terminal.width(first)
            : 2 * (first.length() + piece.length() + action.length());
    return Digits.blanks(
        Math.max(1, MOVE_COLUMNS - width - (origin == null ? 0 : "(77)".length())));
  }

  String minutes() {
    return Digits.padded(clock / 60);
  }

  String seconds() {
    return Digits.two(clock % 60);
  }

  String totalHours() {
    return Digits.two(walk.totalSeconds() / 3600);
  }

  String totalMinutes() {
    return Digits.two(walk.totalSeconds() / 60 % 60);
  }

  String totalSeconds() {
    return Digits.two(walk.totalSeconds() % 60);
  }
}
