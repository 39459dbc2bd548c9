package io.github.kifukit.shogi;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Verdicts.DeclarationRule;
import io.github.kifukit.shogi.Verdicts.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mate, repetition and impasse, and the warnings of an ending that they contradict. */
class VerdictsTest {
  private static final String SHUFFLE = " 5i5h 5a5b 5h5i 5b5a";
  private static final String CHASE = " 2h1h 1a2a 1h2h 2a1a";
  private static final String ROOK_AND_KINGS = "sfen 8k/9/9/9/9/9/9/7R1/K8 b - 1 moves";

  private static Verdicts after(String usi) {
    return Kifu.read(usi, Format.USI).cursor().toEnd().shogiVerdicts();
  }

  @Test
  void mateIsCheckWithoutALegalAnswer() {
    assertThat(after("4k4/4G4/4P4/9/9/9/9/9/9 w - 1").isMate()).isTrue();
    assertThat(after("4k4/4G4/9/9/9/9/9/9/9 w - 1").isMate()).isFalse();
    assertThat(after("8k/6G2/8P/9/9/9/9/9/9 w - 1").isMate()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    // The knight guards 9b, so the lance takes every block and mates again.
    "kl7/1p7/9/1N7/9/9/9/9/L8 w rbgsnlp 1,",
    "kl7/1p7/9/1N7/9/9/9/8r/L8 w - 1,",
    // Without the knight, the king takes the lance back.
    "kl7/1p7/9/9/9/9/9/9/L8 w p 1,block",
    "kl7/1p7/9/9/9/9/9/9/L8 w - 1,",
    "kl7/1p7/9/1N7/9/9/9/9/L7r w - 1,capture",
    "kl7/1pr6/9/9/9/9/9/9/9 w p 1,"
  })
  void aDefenceIsAnyAnswerButAFutileBlock(String sfen, String defence) {
    Verdicts verdicts = after(sfen);
    assertThat(
            verdicts
                .defence()
                .map(
                    move ->
                        verdicts.position().pieceAt(move.to()).isPresent() ? "capture" : "block")
                .orElse(null))
        .isEqualTo(defence);
  }

  @ParameterizedTest
  @CsvSource({
    "4k4/9/4P4/4P4/9/9/9/9/9 b - 1,TWO_PAWNS",
    "4k4/9/4+P4/4P4/4p4/9/9/9/9 b - 1,",
    "4k4/9/9/9/9/9/9/9/+P8 b 3G2g 1,TOO_MANY_PIECES",
    "4k4/9/9/9/9/9/9/9/+R8 b 2R 1,TOO_MANY_PIECES",
    "4k4/N8/9/9/9/9/9/9/9 b - 1,DEAD_PIECE",
    "4k4/9/9/9/9/9/9/9/l8 b - 1,DEAD_PIECE",
    "4k4/9/9/9/9/9/9/9/4L4 b - 1,WAITING_SIDE_IN_CHECK",
    "4k4/9/9/9/9/9/9/9/4L4 w - 1,"
  })
  void anImpossiblePositionHasAFlaw(String sfen, Flaw.Kind kind) {
    assertThat(Flaw.allIn(Position.fromSfen(sfen)).stream().map(Flaw::kind).toList())
        .isEqualTo(kind == null ? List.of() : List.of(kind));
  }

  @Test
  void aBrinkmateProblemMayHaveAQuietMove() {
    GameRecord problem = Kifu.read("3k5/9/9/4P4/9/9/9/9/9 b G moves 5d5c 6a5a G*5b", Format.USI);
    String text = Kifu.toText(problem, Format.KIF);
    assertThat(Kifu.reader().checkingRules().read(text).warnings().get(0).excerpt())
        .contains("５三歩");
    assertThat(Kifu.reader().checkingRules().read("表題：一手必至\n" + text).warnings()).isEmpty();
  }

  @Test
  void theFourthOccurrenceIsARepetition() {
    assertThat(after("startpos moves" + SHUFFLE.repeat(2)).occurrences()).isEqualTo(3);
    assertThat(after("startpos moves" + SHUFFLE.repeat(2)).isRepetition()).isFalse();
    assertThat(after("startpos moves" + SHUFFLE.repeat(3)).isRepetition()).isTrue();
    assertThat(after("startpos moves" + SHUFFLE.repeat(3)).perpetualCheckBy()).isEmpty();
  }

  @Test
  void perpetualCheckTakesACheckWithEveryMove() {
    assertThat(after(ROOK_AND_KINGS + CHASE.repeat(3)).perpetualCheckBy()).hasValue(Color.BLACK);
    Verdicts withAQuietRound = after(ROOK_AND_KINGS + " 9i9h 1a1b 9h9i 1b1a" + CHASE.repeat(2));
    assertThat(withAQuietRound.isRepetition()).isTrue();
    assertThat(withAQuietRound.perpetualCheckBy()).isEmpty();
  }

  @Test
  void whiteCountsThePiecesOfItsHandicap() {
    Verdicts verdicts = Verdicts.after(Handicap.BISHOP.position(), List.of());
    assertThat(verdicts.impassePoints(Color.BLACK)).isEqualTo(27);
    assertThat(verdicts.impassePoints(Color.WHITE)).isEqualTo(27);
    assertThat(verdicts.declarationPoints(Color.WHITE)).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({
    "RBGGSS2K/9/PPPP5/9/9/9/9/9/k8 b 13P,31,WIN,WIN",
    "RBGGSS2K/9/PPPP5/9/9/9/9/9/k8 b 10P,28,DRAW,WIN",
    "RBGGSS2K/9/PPPP5/9/9/9/9/9/k8 b 9P,27,DRAW,LOSS",
    "RBGGSS2K/9/PPPP5/9/9/9/9/9/k8 b 5P,23,LOSS,LOSS",
    "RBGGSS2K/9/PPP6/3P5/9/9/9/9/k8 b 14P,31,LOSS,LOSS",
    "RBGGSS3/9/PPPP5/8K/9/9/9/9/k8 b 13P,31,LOSS,LOSS",
    "RBGGSS1gK/9/PPPP5/9/9/9/9/9/k8 b 13P,31,LOSS,LOSS"
  })
  void aDeclarationNeedsTheKingTenPiecesThePointsAndNoCheck(
      String sfen, int points, Outcome by24, Outcome by27) {
    Verdicts verdicts = after(sfen);
    assertThat(verdicts.declarationPoints(Color.BLACK)).isEqualTo(points);
    assertThat(verdicts.declaration(DeclarationRule.POINTS_24)).isEqualTo(by24);
    assertThat(verdicts.declaration(DeclarationRule.POINTS_27)).isEqualTo(by27);
  }

  @ParameterizedTest
  @CsvSource({
    "startpos moves 7g7f 3c3d,MATE,WHITE,black is not in check",
    "4k4/9/9/9/9/9/9/9/9 b G moves G*5b,MATE,BLACK,white can answer the check with ５二玉(51)",
    "4k4/9/4P4/9/9/9/9/9/9 b G moves G*5b,MATE,BLACK,",
    "7nk/7pp/9/9/9/9/9/9/9 b - 1,MATE,WHITE,",
    "8k/7pp/9/9/9/9/9/9/9 b Rg moves R*5a,MATE,BLACK,white can answer the check with ２一金打",
    "kl7/1p7/9/1N7/9/9/9/9/9 b Lgp moves L*9i,MATE,BLACK,",
    "4k4/9/4P4/9/9/9/9/9/9 b GS moves G*5b,MATE,BLACK,pieces left in hand: silver",
    "4k4/9/4P4/9/9/9/9/9/4K4 b GS moves G*5b,MATE,BLACK,",
    "3k5/9/9/4P4/9/9/9/9/9 b G moves 5d5c 6a5a G*5b,MATE,BLACK,▲５三歩(54) is no check",
    "3k5/9/9/4P4/9/9/9/9/9 b G moves 5d5c 6a5a,INTERRUPT,,",
    "4k4/9/4P4/4P4/9/9/9/9/9 b G moves G*5b,MATE,BLACK,black has two pawns on file 5",
    "startpos moves 7g7f 3c3d,DECLARATION,BLACK,king has not entered",
    "startpos moves" + SHUFFLE + ",REPETITION,,stands 2 of the 4 times",
    "startpos moves" + SHUFFLE + SHUFFLE + SHUFFLE + ",REPETITION,,",
    ROOK_AND_KINGS + CHASE + ",REPETITION,,",
    ROOK_AND_KINGS + CHASE + CHASE + CHASE + ",REPETITION,,black gave check with every move",
    "startpos moves 7g7f,IMPASSE,,neither king has entered",
    "startpos moves 7g7f,RESIGN,BLACK,"
  })
  void checkingWarnsOfAnEndingThatTheMovesContradict(
      String usi, Kind kind, Color winner, String warning) {
    GameRecord record =
        Kifu.read(usi, Format.USI).edit().toEnd().end(Ending.of(kind, winner)).build();
    for (Format format : List.of(Format.KIF, Format.KI2, Format.CSA, Format.JKF, Format.SGF)) {
      String text = Kifu.toText(record, format);
      List<String> warnings =
          Kifu.reader().withFormat(format).checkingRules().read(text).warnings().stream()
              .map(Diagnostic::message)
              .toList();
      assertThat(warnings).hasSize(warning == null ? 0 : 1);
      warnings.forEach(message -> assertThat(message).contains(warning));
      assertThat(Kifu.read(text, format).warnings()).isEmpty();
    }
  }
}
