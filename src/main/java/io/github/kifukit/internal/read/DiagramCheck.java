package io.github.kifukit.internal.read;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Flaw;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.MatingProblem;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Verdicts;
import java.util.List;

/** Checks a shogi record that starts from a diagram: the position, and a problem's solution. */
final class DiagramCheck {
  private DiagramCheck() {}

  static void warn(GameRecord record, Problems problems) {
    if (!(record.start() instanceof Start.Shogi start)
        || Handicap.of(start.position()).isPresent()) {
      return;
    }
    for (Flaw flaw : Flaw.allIn(start.position())) {
      problems.warnAtStart("the start position is impossible: " + flaw.reason());
    }
    if (!isBrinkmate(record)) {
      checkSolution(record, start.position(), problems);
    }
  }

  /** Such a problem (必至) is set like a mating problem, but has a quiet move by design. */
  private static boolean isBrinkmate(GameRecord record) {
    return record.info().headers().stream()
        .anyMatch(header -> header.value().contains("必至") || header.value().contains("必死"));
  }

  private static void checkSolution(GameRecord record, Position start, Problems problems) {
    List<ShogiMove> moves = record.moves().stream().map(ShogiMove.class::cast).toList();
    MatingProblem problem = MatingProblem.of(start, moves).orElse(null);
    if (problem == null) {
      return;
    }
    Verdicts end = Verdicts.after(start, moves);
    boolean mates = end.position().inCheck() && end.defence().isEmpty();
    // A line that neither mates nor claims to may only show a tactic on part of the board.
    if (!mates && record.ending().filter(ending -> ending.kind() == Ending.Kind.MATE).isEmpty()) {
      return;
    }
    for (int index : problem.movesWithoutCheck()) {
      ShogiMove move = moves.get(index);
      // A last move without check already contradicts the ending.
      if (index < moves.size() - 1) {
        String written = Notation.mark(move.color()) + Notation.toKif(move, null);
        problems.warnAtMove(
            index, written + " is no check, which a mating problem asks of every attacking move");
      }
    }
    if (mates && !problem.leftInHand().isEmpty()) {
      String pieces = problem.leftInHand().stream().map(PieceType::toString).collect(joining(", "));
      problems.warnAtMove(
          moves.size() - 1, "the mating problem ends with pieces left in hand: " + pieces);
    }
  }
}
