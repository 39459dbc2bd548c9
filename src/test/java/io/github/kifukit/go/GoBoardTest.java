package io.github.kifukit.go;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.testing.Records;
import org.junit.jupiter.api.Test;

class GoBoardTest {
  private static final String KO = "AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]";

  private static Cursor after(String nodes) {
    return Records.sgf("(;SZ[4]" + nodes + ")").cursor().toEnd();
  }

  @Test
  void aGroupWithoutLibertiesIsCapturedAndComesBack() {
    Cursor cursor = after("AW[aa][ba]AB[ab][bb];B[ca]");
    assertThat(cursor.goPosition().toString()).isEqualTo("..X.\nXX..\n....\n....\n");
    assertThat(cursor.goPosition().capturedBy(Color.BLACK)).isEqualTo(2);
    cursor.back();
    assertThat(cursor.goPosition()).isEqualTo(after("AW[aa][ba]AB[ab][bb]").goPosition());
  }

  @Test
  void setUpCapturesNothing() {
    assertThat(after("AW[aa];AB[ab][ba]").goPosition().stoneAt(Point.of("aa")))
        .hasValue(Color.WHITE);
  }

  @Test
  void aKoMayNotBeRetakenAtOnceButIsPlayedAllTheSame() {
    assertThat(after(KO).goPosition().ko()).hasValue(Point.of("bb"));
    assertThat(after(KO + ";W[bb]").violation()).hasValue(Violation.KO);
    assertThat(after(KO + ";W[bb]").goPosition().stoneAt(Point.of("cb"))).isEmpty();
    assertThat(after(KO + ";W[];B[];W[bb]").violation()).isEmpty();
  }

  @Test
  void aSnapbackIsNoKo() {
    assertThat(after("AB[ab][bb][cb][da]AW[ba][ca]AE[aa];B[aa]").goPosition().ko()).isEmpty();
    assertThat(after("AB[ca][cb][ac][bc]AW[ab][bb]AB[aa];W[ba];B[aa]").violation()).isEmpty();
  }

  @Test
  void suicideRemovesTheStonesAndOnlySomeRulesAllowIt() {
    String suicide = "AB[aa]AW[ab][bb][ca];B[ba]";
    assertThat(after(suicide).violation()).hasValue(Violation.SUICIDE);
    assertThat(after(suicide).goPosition().capturedBy(Color.WHITE)).isEqualTo(2);
    assertThat(after("RU[NZ]" + suicide).violation()).isEmpty();
  }

  @Test
  void underRule00StonesWithoutLibertiesStay() {
    assertThat(after("RU[00]AW[aa]AB[ab];B[ba]").goPosition().toString()).startsWith("OX..\nX...");
  }

  @Test
  void occupiedAndOffBoardPointsAreReported() {
    assertThat(after(";B[aa];W[aa]").violation()).hasValue(Violation.OCCUPIED);
    assertThat(after(";B[ee]").violation()).hasValue(Violation.OFF_BOARD);
  }

  @Test
  void setUpAppliesInFileOrder() {
    assertThat(after("AW[aa:ba]AB[aa][ca]AE[ca]").goPosition().toString()).startsWith("XO..");
    assertThat(after("AW[aa:ba]AB[aa]").node().setup().white()).containsExactly(Point.of("ba"));
  }

  @Test
  void aRectangleIsCutToTheBoardAndTakenBackWhole() {
    Cursor cursor = after("AW[cc];AB[ZZ:bb]AE[ee:ff]");
    assertThat(cursor.goPosition().toString()).isEqualTo("....\n.XXX\n.XXX\n.XXX\n");
    cursor.back();
    assertThat(cursor.goPosition()).isEqualTo(after("AW[cc]").goPosition());
  }

  @Test
  void pointsHaveTheNamesThatPlayersSay() {
    assertThat(BoardSize.STANDARD.nameOf(Point.of("pd"))).isEqualTo("Q16");
    assertThat(BoardSize.STANDARD.pointNamed("j1")).hasValue(Point.of("is"));
    assertThat(BoardSize.square(52).pointNamed("AA52")).hasValue(Point.of("za"));
    for (String name : new String[] {"I5", "A0", "A20", "U1", "A", ""}) {
      assertThat(BoardSize.STANDARD.pointNamed(name)).isEmpty();
    }
  }
}
