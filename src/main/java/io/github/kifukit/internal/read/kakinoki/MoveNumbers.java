package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;

/** Checks KIF's move numbers, which show a line that is missing or pasted twice. */
final class MoveNumbers {
  private static final int NONE = -2;

  private final ShogiTranscript transcript;
  private final Problems problems;
  private int first = 1;
  private int last = NONE;

  MoveNumbers(ShogiTranscript transcript, Problems problems) {
    this.transcript = transcript;
    this.problems = problems;
  }

  /** Returns the number that the file gives to the game's first move. */
  int first() {
    return first;
  }

  void startAt(int number) {
    first = number;
  }

  void startVariation() {
    last = NONE;
  }

  /** Whether a turn is the next one. If it is not, the line has failed. */
  boolean accept(KakinokiLine.Turn turn) {
    int number = turn.number();
    int expected = transcript.ply() + first;
    int before = last;
    last = number;
    if (number == expected || number == before + 1) {
      return true;
    }
    if (number == before
        || (turn.play() instanceof KakinokiLine.Word && Math.abs(number - expected) == 1)) {
      problems.warn(
          Kind.INCONSISTENT,
          turn.offset(),
          "this line is numbered " + number + ", but is move " + expected);
      return true;
    }
    transcript.fail(
        Kind.IMPOSSIBLE,
        turn.offset(),
        number > expected
            ? "move " + expected + " is missing: this line is numbered " + number
            : "move " + number + " comes again; a variation needs the heading 変化：" + number + "手");
    return false;
  }
}
