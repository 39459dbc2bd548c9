package io.github.kifukit.write;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.CommentLines;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A record as KIF. */
@JStache(path = "kif")
public record KifView(SheetHead head, NoteLines opening, List<Step> steps) {
  private static final int NUMBER_COLUMNS = 4;
  private static final int MOVE_COLUMNS = 13;

  /** A move or an ending, and the lines that belong to it. */
  record Step(
      boolean startsVariation,
      String number,
      @Nullable Line line,
      NoteLines notes,
      @Nullable Summary summary,
      NoteLines afterSummary) {}

  /** A numbered line. An ending has only its word, which stands in for the destination. */
  record Line(
      String indent,
      String destination,
      String piece,
      String action,
      @Nullable String origin,
      String padding,
      @Nullable Clock clock,
      boolean branches) {}

  record Clock(
      String minutes, String seconds, String totalHours, String totalMinutes, String totalSeconds) {
    static Clock of(long seconds, long total) {
      return new Clock(
          Digits.padded(seconds / 60),
          Digits.two(seconds % 60),
          Digits.two(total / 3600),
          Digits.two(total / 60 % 60),
          Digits.two(total % 60));
    }
  }

  record Summary(int moves, String result) {}

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    SheetHead head = SheetHead.of(record, start, target);
    List<Step> steps = new ArrayList<>();
    for (ShogiWalk walk = new ShogiWalk(record, start, false); walk.next(); ) {
      steps.add(step(walk, head.handicap(), target));
    }
    NoteLines opening = NoteLines.withEvaluation(record.root(), CommentLines.STARRED, target);
    KifViewRenderer.of().execute(new KifView(head, opening, steps), out);
  }

  private static Step step(ShogiWalk walk, boolean handicap, Target target) {
    Node node = walk.node();
    NoteLines notes = NoteLines.withEvaluation(node, CommentLines.STARRED, target);
    String number = Digits.plain(walk.number());
    ShogiMove move = node.shogiMove().orElse(null);
    if (move != null) {
      Square from = move.from();
      Line line =
          line(
              walk,
              number,
              Notation.kifDestination(move, walk.previous()),
              move.piece().type().japanese(),
              Notation.kifAction(move),
              from == null ? null : Digits.of(from),
              target);
      return new Step(node.index() > 0, number, line, notes, null, NoteLines.NONE);
    }
    SheetEnding ending =
        SheetEnding.forKif(node.ending().orElseThrow(), walk.mover(), handicap, target);
    Summary summary =
        ending.summary() == null ? null : new Summary(walk.number() - 1, ending.summary());
    if (ending.word() == null) {
      target.loseIf(node.time().isPresent(), Loss.CLOCKS);
      return new Step(node.index() > 0, number, null, NoteLines.NONE, summary, notes);
    }
    return new Step(
        node.index() > 0,
        number,
        line(walk, number, ending.word(), "", "", null, target),
        notes,
        summary,
        NoteLines.NONE);
  }

  private static Line line(
      ShogiWalk walk,
      String number,
      String destination,
      String piece,
      String action,
      @Nullable String origin,
      Target target) {
    OptionalLong millis = walk.millis();
    Clock clock =
        millis.isPresent()
            ? Clock.of(target.seconds(millis.getAsLong()), walk.totalSeconds())
            : null;
    boolean branches = walk.node().nextSibling().isPresent();
    int width =
        piece.isEmpty()
            ? Terminal.width(destination)
            : 2 * (destination.length() + piece.length() + action.length())
                + (origin == null ? 0 : 4);
    String padding = clock == null ? "" : Digits.blanks(Math.max(1, MOVE_COLUMNS - width));
    return new Line(
        Digits.blanks(NUMBER_COLUMNS - number.length()),
        destination,
        piece,
        action,
        origin,
        padding,
        clock,
        branches);
  }
}
