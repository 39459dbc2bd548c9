package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExportTest extends CommandFixture {
  private List<NamedCsvRecord> table(String options) {
    assertThat(kifu("export - --to csv" + options)).isEqualTo(0);
    return CsvReader.builder().ofNamedCsvRecord(out).stream().toList();
  }

  private static List<String> cells(NamedCsvRecord row, String names) {
    return Stream.of(names.split(" ", -1)).map(row::getField).toList();
  }

  @Test
  void aRowAGame() {
    stdin = "(;SZ[9]PB[Ann, \"A\"]BR[3d]DT[2020-07-05]KM[-6.5]RE[W+2.5];B[cc];W[])(;B[aa])";
    List<NamedCsvRecord> rows = table("");
    assertThat(
            cells(
                rows.get(0),
                "game date black blackRank white size komi winner ending margin moveCount moves"))
        .containsExactly(
            "1",
            "2020-07-05",
            "Ann, \"A\"",
            "3d",
            "",
            "9",
            "-6.5",
            "white",
            "score",
            "2.5",
            "2",
            "B[cc] W[]")
        .inOrder();
    assertThat(rows).hasSize(2);
    assertThat(kifu("export -")).isEqualTo(0);
    assertThat(out.lines().toList().get(1))
        .startsWith("{\"file\":\"-\",\"game\":2,\"format\":\"sgf\",\"date\":null,");
    assertThat(out).contains("\"komi\":-6.5,");
  }

  @Test
  void aRowAMoveHasThePositionBeforeIt() {
    stdin = "N+sample(3100)\nPI\n+\n+7776FU\nT3\n-3334FU\n'** -30 +2726FU\n%TORYO\n";
    List<NamedCsvRecord> rows = table(" --moves");
    assertThat(rows).hasSize(2);
    assertThat(cells(rows.get(0), "number side move ms winner blackRating"))
        .containsExactly("1", "black", "7g7f", "3000", "white", "3100")
        .inOrder();
    assertThat(rows.get(1).getField("position"))
        .isEqualTo("lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2");
    assertThat(rows.get(1).getField("score")).isEqualTo("-30");
    stdin = "(;SBKV[46.5];B[pd]SBKV[20])";
    assertThat(table(" --moves").get(0).getField("winRate")).isEqualTo("0.465");
    stdin = "(;SZ[3]AW[aa];B[ba];W[cc];B[ab];W[])";
    assertThat(table(" --moves").stream().map(row -> row.getField("position")))
        .containsExactly("O../.../...", "OX./.../...", "OX./.../..O", ".X./X../..O")
        .inOrder();
  }

  @Test
  void aRowHasTheBestMoveAndTheLoss() {
    stdin = "(;KKN[blackWins 0.5 pv D4];B[pd]SBKV[20];W[dd]SBKV[10];AB[aa]SBKV[90];B[cc])";
    assertThat(table(" --moves").stream().map(row -> cells(row, "best loss")))
        .containsExactly(List.of("B[dp]", "0.3"), List.of("", "0.0"), List.of("", ""))
        .inOrder();
  }

  @Test
  void aVeryLongGameKeepsEveryRowInOrder() {
    stdin = "(;SZ[2]" + ";B[];W[]".repeat(1300) + ")(;B[aa])";
    List<NamedCsvRecord> rows = table(" --moves");
    assertThat(rows).hasSize(2601);
    assertThat(cells(rows.get(2599), "game number")).containsExactly("1", "2600").inOrder();
  }

  @Test
  void noCellBecomesAFormula() {
    stdin = "(;PB[=1+1]PW[@a]EV[-2]PC[+3]ON[＝a]BR['b])";
    assertThat(cells(table("").get(0), "file black white event site opening blackRank"))
        .containsExactly("'-", "'=1+1", "'@a", "'-2", "'+3", "'＝a", "''b")
        .inOrder();
    kifu("export -");
    assertThat(out).contains("\"black\":\"=1+1\"");
  }

  @Test
  void aFileHasTheGoodGamesAndReplacesNothing() throws IOException {
    put("a.usi", "startpos moves 5e5d\nstartpos moves 7g7f\n");
    put("b.txt", "startpos moves 7g7f\n");
    assertThat(kifu("export ~a.usi -o ~t.csv")).isEqualTo(1);
    assertThat(get("t.csv").lines().count()).isEqualTo(2);
    assertThat(kifu("export ~b.txt -o ~t.csv")).isEqualTo(1);
    assertThat(kifu("export ~b.txt -o ~b.txt --force")).isEqualTo(1);
    assertThat(get("b.txt")).startsWith("startpos");
    for (String output : List.of("t.parquet", "t.csv.gz", "t.csv --to jsonl")) {
      assertThat(kifu("export ~a.usi -o ~" + output)).isEqualTo(2);
    }
  }

  @Test
  void aTemplateGuardsTheSameCellsAndLeavesNumbers() throws IOException {
    put("t.csv.mustache", "{{black}},{{white}},{{event}},{{komi}}\n");
    stdin = "(;PB[＝1+1]PW[+A1]EV['b]KM[-6.5])";
    assertThat(kifu("render - --template ~t.csv.mustache")).isEqualTo(0);
    assertThat(out).isEqualTo("'＝1+1,'+A1,''b,-6.5\n");
  }

  private List<String> column(String name, String game) {
    stdin = game;
    return table(" --moves").stream().map(row -> row.getField(name)).toList();
  }

  @Test
  void aRowHasTheScoreOfItsPosition() {
    String kif = "**解析 0 評価値 40\n1 ７六歩(77)\n%s**解析 0 評価値 50\n2 ３四歩(33)\n%s**解析 0 評価値 900\n";
    assertThat(column("score", kif.formatted("", ""))).containsExactly("40", "50").inOrder();
    assertThat(column("score", kif.formatted("**対局 評価値 7\n", "")))
        .containsExactly("7", "50")
        .inOrder();
    assertThat(column("score", kif.formatted("", "**評価値=8\n")))
        .containsExactly("40", "8")
        .inOrder();
    assertThat(column("score", "1 ７六歩(77)\n*#評価値=5\n2 ３四歩(33)\n"))
        .containsExactly("", "5")
        .inOrder();
    assertThat(column("winRate", "(;SBKV[40];C[x];B[pd]SBKV[50];AW[aa];W[dd])"))
        .containsExactly("0.4", "")
        .inOrder();
  }

  @Test
  void theTimeOfAGoMoveFollowsFromTheTimeLeft() {
    String fischer =
        "(;TM[60]OT[10 fischer];B[aa]BL[65.5];W[bb]WL[70];B[cc]BL[60];W[dd];B[ee];W[ff]WL[9])";
    assertThat(column("ms", fischer)).containsExactly("4500", "0", "15500", "", "", "").inOrder();
    assertThat(column("msLeft", fischer).get(0)).isEqualTo("65500");
    assertThat(column("increment", fischer).get(0)).isEqualTo("10");
    assertThat(
            column(
                "ms",
                "(;TM[60]OT[3x30 byo-yomi];B[aa]BL[50]OB[3];B[bb]BL[30]OB[3];B[cc]BL[30]OB[2])"))
        .containsExactly("10000", "", "")
        .inOrder();
    assertThat(column("ms", "(;TM[60]OT[25/600 Canadian];B[aa]BL[590]OB[24];B[bb]BL[570]OB[23])"))
        .containsExactly("", "20000")
        .inOrder();
  }

  @Test
  void setUpStonesAreInThePositionWhicheverNodeHasThem() {
    assertThat(column("position", "(;SZ[2]AB[aa]W[bb];AE[aa]B[ab])"))
        .containsExactly("X./..", "../.O")
        .inOrder();
    stdin = "(;SZ[3:2]HA[2]TM[600]OT[5x30 byo-yomi];AB[aa];AB[cb];W[ba])(;B[aa])";
    List<NamedCsvRecord> rows = table("");
    assertThat(cells(rows.get(0), "size setup handicap mainTime byoyomi periods"))
        .containsExactly("3:2", "X../..X", "2", "600", "30", "5")
        .inOrder();
    assertThat(cells(rows.get(1), "setup handicap")).containsExactly("", "0").inOrder();
  }
}
