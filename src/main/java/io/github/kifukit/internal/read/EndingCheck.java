package io.github.kifukit.internal.read;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Verdicts;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compares the ending of a shogi game's main line with what the rules say of its moves. It keeps
 * silent wherever the record may be right: a diagram has a past that we do not know, and a mating
 * problem leaves out futile blocks.
 */
final class EndingCheck {
  private static final int POINTS_FOR_A_DRAW = 24;

  /** From here on, tournaments call a game that reaches their move limit an impasse too. */
  private static final int SHORTEST_MOVE_LIMIT = 256;

  private final GameRecord record;
  private final Verdicts verdicts;
  private final Color mover;
  private final boolean isWholeGame;
  private final int lastMove;

  private EndingCheck(GameRecord record, Position start) {
    this.record = record;
    verdicts = Verdicts.after(start, record.moves().stream().map(ShogiMove.class::cast).toList());
    mover = verdicts.position().sideToMove();
    isWholeGame = start.moveNumber() == 1 && Handicap.of(start).isPresent();
    lastMove = verdicts.position().moveNumber() - 1;
  }

  /** Warns, at the place of the ending, if the moves contradict it. */
  static void warn(GameRecord record, Problems problems) {
    Ending ending = record.ending().orElse(null);
    // A position or a result alone, without the moves that led to it, contradicts nothing.
    if (ending == null
        || !(record.start() instanceof Start.Shogi start)
        || !canBeWrong(ending, record)) {
      return;
    }
    new EndingCheck(record, start.position())
        .contradiction(ending)
        .ifPresent(fact -> problems.warnAtEnding("the game ends in " + ending + ", but " + fact));
  }

  private static boolean canBeWrong(Ending ending, GameRecord record) {
    return switch (ending.kind()) {
      case MATE, DECLARATION, REPETITION, IMPASSE, MAX_MOVES -> !record.moves().isEmpty();
      default -> false;
    };
  }

  private Optional<String> contradiction(Ending ending) {
    return switch (ending.kind()) {
      case MATE -> mate();
      case DECLARATION ->
          ending.winner().equals(Optional.of(mover)) ? declaration() : Optional.empty();
      case REPETITION -> repetition();
      case IMPASSE -> impasse();
      default -> moveLimit();
    };
  }

  private Optional<String> mate() {
    Position position = verdicts.position();
    if (!position.inCheck()) {
      return Optional.of(mover + " is not in check");
    }
    return (isWholeGame ? position.legalMoves().stream().findFirst() : verdicts.defence())
        .map(answer -> mover + " can answer the check with " + Notation.toKif(answer, null));
  }

  private Optional<String> declaration() {
    boolean by24 =
        record.info().get(Field.IMPASSE_RULE).map(Japanese::narrow).orElse("").contains("24");
    Verdicts.DeclarationRule rule =
        by24 ? Verdicts.DeclarationRule.POINTS_24 : Verdicts.DeclarationRule.POINTS_27;
    if (verdicts.declaration(rule) == Verdicts.Outcome.WIN) {
      return Optional.empty();
    }
    return Optional.of(
        verdicts.hasEntered(mover)
            ? mover
                + " does not meet its conditions: ten pieces in the camp, no check, and enough points ("
                + verdicts.declarationPoints(mover)
                + " here)"
            : mover + "'s king has not entered the opponent's camp");
  }

  private Optional<String> repetition() {
    if (isWholeGame && !verdicts.isRepetition()) {
      return Optional.of(
          "the last position stands " + verdicts.occurrences() + " of the 4 times that it takes");
    }
    return verdicts
        .perpetualCheckBy()
        .map(side -> side + " gave check with every move of it, and so loses");
  }

  private Optional<String> impasse() {
    if (!isWholeGame || lastMove >= record.info().moveLimit().orElse(SHORTEST_MOVE_LIMIT)) {
      return Optional.empty();
    }
    if (!verdicts.hasEntered(Color.BLACK) && !verdicts.hasEntered(Color.WHITE)) {
      return Optional.of("neither king has entered the opponent's camp");
    }
    return Stream.of(Color.values())
        .filter(side -> verdicts.impassePoints(side) < POINTS_FOR_A_DRAW)
        .findFirst()
        .map(side -> side + " has only " + verdicts.impassePoints(side) + " points, and so loses");
  }

  private Optional<String> moveLimit() {
    return record
        .info()
        .moveLimit()
        .filter(limit -> isWholeGame && lastMove < limit)
        .map(limit -> "it stops at move " + lastMove + ", and the limit is " + limit);
  }
}
