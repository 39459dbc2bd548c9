package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cleaning gives standard spellings, and what has none goes to a comment. */
class CleaningTest {
  private static String cleaned(GameRecord record, Format format) {
    GameRecord clean = Edit.clean().apply(record);
    assertThat(Edit.clean().apply(clean)).isEqualTo(clean);
    return Kifu.toText(clean, format);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "KM[375]RE[黑中盘胜]|KM[7.5]RE[B+R]",
        "TE[Cup]RD[2020年7月5日]KO[黒6目半]|EV[Cup]DT[2020-07-05]KM[6.5]",
        "FF[3]AP[foxwq]KM[50]TM[60]TC[3]TT[30]|AP[foxwq:]KM[0.5]TM[60]OT[3x30 byo-yomi]",
        "RU[JP]BR[九段]WR[15级]GN[]|RU[Japanese]BR[9d]WR[15k]",
        "DT[Summer 1857]|DT[1857]C[DT: Summer 1857]",
        "DT[2001-03-30,31]RE[rained off]|DT[2001-03-30,31]RE[?]C[RE: rained off]",
        "TM[long]C[hello]|C[hello/TM: long]",
        "PB[a]PB[a]PB[b]|PB[a]C[PB: b]",
        "PB[a];B[aa]PW[b]|PB[a]PW[b];B[aa]",
        "AB[aa]B[bb]C[x]|AB[aa];B[bb]C[x]",
        "NE[2];W[aa]AB[bb]BL[1:00]|PL[W];AB[bb];W[aa]BL[60]",
        ";B[Q16];W[tt];B[zz]|;B[pd];W[];C[B: zz]",
        ";B[aa]W[bb]TE[]BM[1]ID[1]|;B[aa]TE[1]C[W: bb/BM: 1/ID: 1]",
        "AB[aa,bb][cc:cc][bb]AE[aa]|AB[bb][cc]AE[aa]",
        "AB[aa];M[aa][bb]L[cc]SQ[bb]|AB[aa];SQ[bb]LB[cc:A]TR[aa]C[MA: bb]",
        "(;PB[a]TM[1h])(;PB[b];PW[c])|(;PB[a]TM[3600])(;PB[b];C[PW: c])",
        "XX[own];B[aa]YY[1][2]|XX[own];B[aa]YY[1][2]"
      })
  void aGameOfGoKeepsToTheStandard(String written, String standard) {
    GameRecord record = sgf("(;" + written + ")");
    assertThat(cleaned(record, Format.SGF).replaceAll("\n(?=[A-Z]+: )", "/").replace("\n", ""))
        .isEqualTo("(;GM[1]FF[4]CA[UTF-8]" + standard + ")");
  }

  @Test
  void anyGameOfGoKeepsItsMovesAndReadsBack() {
    for (int seed = 0; seed < 100; seed++) {
      GameRecord record = new RandomGames(seed).go();
      GameRecord clean = Edit.clean().apply(record);
      assertThat(clean.moves()).isEqualTo(record.moves());
      Laws.assertRoundTrip(clean, Format.SGF);
    }
  }

  @Test
  void aShogiGameGetsStandardKeysDatesAndTimes() {
    GameRecord record =
        Kifu.read("対局日：令和2年7月5日\n終了日時：翌朝\n持ち時間：各１時間\n秒読み：30秒\nOPENING：矢倉\n1 ７六歩(77)\n", Format.KIF);
    String text = cleaned(record, Format.KIF);
    assertThat(text).contains("開始日時：2020/07/05\n持ち時間：60分秒読み30秒\n戦型：矢倉\n");
    assertThat(text).contains("*終了日時: 翌朝\n");
    assertThat(text).doesNotContain("秒読み：");
  }

  @Test
  void aSecondDayBesideATimeMovesToTheComment() {
    GameRecord clean = Edit.clean().apply(Kifu.read("開始日時：2024/03/05-06 10:00\n", Format.KIF));
    assertThat(clean.root().comment().orElseThrow().text()).isEqualTo("開始日時: 2024/03/05-06 10:00");
  }
}
