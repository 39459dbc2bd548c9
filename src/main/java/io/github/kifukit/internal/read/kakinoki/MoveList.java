package io.github.kifukit.internal.read.kakinoki;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays the turns, variations and summaries of a game, with the checks that the formats allow. */
final class MoveList {
  private final ShogiTranscript transcript;
  private final StartPosition start;
  private final Problems problems;
  private final KakinokiFormat format;
  private final MoveNumbers numbers;
  private final Endings endings;
  private @Nullable Position first;
  private boolean isShogi;

  /** An ending that no table has, such as 封じ手. It is one only if nothing follows it. */
  private KakinokiLine.@Nullable Word unknownWord;

  MoveList(
      ShogiTranscript transcript, StartPosition start, Problems problems, KakinokiFormat format) {
    this.transcript = transcript;
    this.start = start;
    this.problems = problems;
    this.format = format;
    numbers = new MoveNumbers(transcript, problems);
    endings = new Endings(transcript, problems, format == KakinokiFormat.KI2);
  }

  /** Whether any line was one that only a shogi record has, which "1 banana" is not. */
  boolean isShogi() {
    return isShogi;
  }

  void add(KakinokiLine.Turn turn) {
    isShogi |= turn.play() instanceof WrittenMove;
    if (first == null) {
      begin(turn);
    }
    if (unknownWord != null) {
      refuse(unknownWord);
    }
    if (transcript.isBroken() || (format == KakinokiFormat.KIF && !numbers.accept(turn))) {
      return;
    }
    boolean counts =
        turn.play() instanceof WrittenMove move
            ? play(move, turn)
            : end((KakinokiLine.Word) turn.play(), turn);
    if (counts && turn.clock() != null) {
      time(turn.clock());
    }
    if (counts && turn.promisesVariation()) {
      transcript.expectVariation(turn.offset());
    }
  }

  private void begin(KakinokiLine.Turn turn) {
    if (format == KakinokiFormat.KIF) {
      numbers.startAt(start.numberFirstMove(turn.number()));
    }
    if (turn.play() instanceof WrittenMove move) {
      start.firstMove(move, turn.mark());
    }
    begin();
  }

  /** Starts the moves, if none has yet, and returns the position that they start from. */
  Position begin() {
    if (first == null) {
      first = start.build();
      transcript.begin(first);
      if (format == KakinokiFormat.KI2) {
        // A main line of KI2 that does not say how it ends was interrupted.
        transcript.endByDefault(Ending.of(Ending.Kind.INTERRUPT));
      }
      if (start.isUnreadable()) {
        transcript.abandon();
      }
    }
    return first;
  }

  private boolean play(WrittenMove move, KakinokiLine.Turn turn) {
    if (turn.mark() != null && turn.mark() != transcript.mover()) {
      transcript.fail(
          Kind.IMPOSSIBLE,
          move.offset(),
          "it is " + transcript.mover() + "'s turn: a move is missing or the mark is wrong");
      return false;
    }
    transcript.play(
        move.offset(),
        move.to() != null ? move : position -> move.resolve(position, previousDestination()));
    if (format == KakinokiFormat.KIF
        && move.origin() == WrittenMove.NO_ORIGIN
        && !transcript.isBroken()
        && !requireNonNull(transcript.lastMove()).isDrop()) {
      problems.warn(
          Kind.REPAIRED,
          move.offset(),
          "the move has no origin; it was worked out from the position");
    }
    return !transcript.isBroken();
  }

  private @Nullable Square previousDestination() {
    ShogiMove last = transcript.lastMove();
    return last == null ? start.lastDestination() : last.to();
  }

  private boolean end(KakinokiLine.Word word, KakinokiLine.Turn turn) {
    boolean counts = endings.word(word.offset(), word.text());
    Ending ending = transcript.ending();
    unknownWord = counts && ending != null && ending.kind() == Ending.Kind.OTHER ? word : null;
    isShogi |= unknownWord == null;
    if (unknownWord != null && turn.trailing() != null && !turn.trailing().isFileComment()) {
      refuse(word);
    }
    return counts;
  }

  private void refuse(KakinokiLine.Word word) {
    if (!transcript.isBroken()) {
      transcript.fail(
          Kind.UNREADABLE,
          word.offset(),
          Terminal.quote(word.text()) + " is no move, and the game goes on after it");
    }
  }

  private void time(KakinokiLine.Clock clock) {
    if (format == KakinokiFormat.KI2) {
      problems.skip(clock.offset(), "skipped a clock; KI2 has none");
    } else if (clock.seconds() == KakinokiLine.Clock.UNREADABLE) {
      problems.skip(clock.offset(), "skipped a clock that is not written like ( 0:03/00:01:10)");
    } else {
      transcript.time(1000 * clock.seconds());
      if (clock.hadFraction()) {
        problems.skip(clock.offset(), "KIF counts whole seconds; the fraction is skipped");
      }
    }
  }

  void sumUp(KakinokiLine.Summary summary, Map<Color, String> names) {
    begin();
    isShogi = true;
    if (transcript.isBroken()) {
      return;
    }
    if (summary.moves() != null && !isLengthOfLine(summary.moves())) {
      String length =
          start.movesBefore() == 0
              ? "has " + transcript.ply()
              : "ends with move " + (start.movesBefore() + transcript.ply());
      problems.warn(
          Kind.INCONSISTENT,
          summary.offset(),
          "the summary counts " + summary.moves() + " moves, but the line " + length);
    }
    if (summary.result() != null) {
      endings.summary(summary.offset(), summary.result(), names);
    }
  }

  private boolean isLengthOfLine(int moves) {
    int surplus = moves - transcript.ply();
    // Some programs count the ending as a move, and some the moves before a diagram.
    return surplus == 0
        || surplus == start.movesBefore()
        || (surplus == 1 && transcript.ending() != null);
  }

  void branch(KakinokiLine.Variation variation) {
    if (first == null) {
      problems.skip(variation.offset(), "skipped a variation heading that stands before any move");
      return;
    }
    unknownWord = null;
    numbers.startVariation();
    int number = variation.number();
    // No move of KI2 shows whether its variations count the moves before the diagram.
    if (format == KakinokiFormat.KI2
        && number > Math.max(start.movesBefore(), transcript.ply() + 1)) {
      numbers.startAt(start.movesBefore() + 1);
    }
    transcript.branch(variation.offset(), number, numbers.first());
    if (variation.remark() != null) {
      transcript.comment(new Comment.Line(variation.remark(), false));
    }
  }
}
