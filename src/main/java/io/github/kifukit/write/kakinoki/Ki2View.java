package io.github.kifukit.write.kakinoki;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.write.AnnotationLines;
import io.github.kifukit.write.Digits;
import io.github.kifukit.write.Target;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as KI2. */
@JStache(path = "kakinoki/ki2")
public record Ki2View(@Nullable AnnotationLines opening, List<Step> steps) {
  private static final int MOVES_IN_ROW = 6;
  private static final int MOVE_COLUMNS = 12;

  /** A move or an ending, and the lines that belong to it. */
  record Step(
      @Nullable String variation,
      @Nullable Turn turn,
      EndingView.@Nullable SummaryLine summary,
      @Nullable AnnotationLines notes) {}

  /** An ending has only its word, which stands in for the destination. */
  record Turn(
      String mark,
      String destination,
      String piece,
      String modifiers,
      String padding,
      boolean endsRow) {}

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    HeadView head = HeadView.of(record, start, target);
    head.write(out);
    List<Step> steps = new ArrayList<>();
    int column = 0;
    for (ShogiWalk walk = new ShogiWalk(record, start, true); walk.next(); ) {
      Step step = step(walk, ++column == MOVES_IN_ROW, head.handicap(), target);
      column = step.turn == null || step.turn.endsRow ? 0 : column;
      steps.add(step);
    }
    Ki2ViewRenderer.of()
        .execute(new Ki2View(AnnotationLines.forKi2(record.root(), target), steps), out);
  }

  private static Step step(ShogiWalk walk, boolean rowIsFull, boolean handicap, Target target) {
    Node node = walk.node();
    target.loseIf(node.millis() != Node.NO_TIME, Loss.CLOCKS);
    AnnotationLines notes = AnnotationLines.forKi2(node, target);
    String variation = node.index() > 0 ? Digits.plain(walk.number()) : null;
    String mark = Notation.mark(walk.mover());
    ShogiMove move = node.shogiMove().orElse(null);
    if (move == null) {
      EndingView ending =
          EndingView.forKi2(node.ending().orElseThrow(), walk.mover(), handicap, target);
      Turn turn = ending.word() == null ? null : new Turn(mark, ending.word(), "", "", "", true);
      return new Step(variation, turn, ending.summaryAt(walk.number()), notes);
    }
    Wording wording =
        Wording.of(walk.before(), move)
            .orElseThrow(
                () ->
                    target.cannotHold(
                        "move "
                            + walk.number()
                            + ", "
                            + mark
                            + Notation.toKif(move, null)
                            + ": without its origin it would not read back"));
    String destination = wording.destination(walk.previous());
    String modifiers = wording.modifiers();
    String piece = wording.type().japanese();
    boolean endsRow =
        rowIsFull
            || node.isAnnotated()
            || node.childCount() == 0
            || node.child(0).moveOrNull() == null;
    int width = 2 * (1 + destination.length() + piece.length() + modifiers.length());
    return new Step(
        variation,
        new Turn(
            mark,
            destination,
            piece,
            modifiers,
            endsRow ? "" : Digits.blanks(Math.max(1, MOVE_COLUMNS - width)),
            endsRow),
        null,
        notes);
  }
}
