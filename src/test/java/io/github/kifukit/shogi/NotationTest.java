package io.github.kifukit.shogi;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  @Test
  void aLineGoesFromCsaToCsaAndWestern() {
    String csa =
        "+7776FU -3334FU +8822UM -4132KI +2211UM -3142GI +0055KY -5354FU +5554KY -6152KI +5453KY -7162GI +6958KI";
    List<ShogiMove> moves =
        Notation.lineFromCsa(Position.initial(), " " + csa.replace(" -", ",\r\n-"));
    assertThat(Notation.lineToCsa(moves)).isEqualTo(csa);
    assertThat(Notation.lineToWestern(Position.initial(), moves))
        .isEqualTo("P-7f P-3d Bx2b+ G-3b +Bx1a S-4b L*5e P-5d Lx5d G-5b L-5c= S-6b G6i-5h");
  }

  @Test
  void everyLegalMoveReadsBackAndHasItsOwnWesternName() {
    Random random = new Random(1);
    Position position = Position.initial();
    for (int ply = 0; ply < 300 && !position.legalMoves().isEmpty(); ply++) {
      Position here = position;
      List<ShogiMove> moves = here.legalMoves();
      moves.forEach(
          move -> assertThat(Notation.fromCsa(here, Notation.toCsa(move))).isEqualTo(move));
      assertThat(moves.stream().map(move -> Notation.toWestern(here, move)).toList())
          .containsNoDuplicates();
      position = here.after(moves.get(random.nextInt(moves.size())));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "7776FU,is no CSA move",
    "+7706FU,is no CSA move",
    "+7776XX,is no piece",
    "+7776KI,no black gold",
    "-3334FU,black",
    "+0055KA,hand"
  })
  void badCsaIsRefusedWithItsCause(String text, String cause) {
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> Notation.fromCsa(Position.initial(), text)))
        .hasMessageThat()
        .contains(cause);
  }
}
