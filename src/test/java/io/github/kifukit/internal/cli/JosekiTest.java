package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Query;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class JosekiTest extends CommandFixture {
  private static final String STAR = "+-/|....../|....../|....../|...X../|....../|......";

  private List<String> places(String pattern) {
    assertThat(kifu("find - --variations " + pattern)).isEqualTo(0);
    return out.lines().skip(1).map(row -> row.substring(row.indexOf("--"))).toList();
  }

  private String tree(String options) {
    assertThat(kifu("merge - --pattern " + options)).isEqualTo(0);
    return out.replaceAll("C\\[[^]]*]|\\s", "").replaceFirst("^\\(;[^;(]*", "(");
  }

  @Test
  void showTakesThePlaceOfEachMatch() {
    stdin =
        "(;(;AB[jj](;C[a];B[aa])(;AB[dd]AW[cc]))"
            + "(;B[pd](;W[qf];B[nc])(;W[qc];B[pc]))(;B[jj];W[dp](;B[aa])(;B[cq])))";
    String pattern = "+-/|..../|..../|..O./|...X";
    List<String> places = places("--pattern " + pattern);
    assertThat(places)
        .containsExactly(
            "--variation 1:0,1:1 --move 0",
            "--variation 1:1,2:1 --move 2",
            "--variation 1:2,3:1 --move 3")
        .inOrder();
    for (String place : places) {
      assertThat(kifu("show - --to sgf " + place)).isEqualTo(0);
      assertThat(BoardPattern.parse(pattern).findIn(Kifu.read(out, Format.SGF))).isPresent();
    }
    assertThat(places("--pattern " + pattern + " --pattern ?X?/???/?.?")).hasSize(3);
  }

  @Test
  void patternsMustStandInOneLine() {
    stdin = "手合割：平手\n1 ２六歩(27)\n2 ３四歩(33)\n\n変化：2手\n2 ４二飛(82)\n3 ２五歩(26)\n";
    assertThat(places("--pattern ６八飛")).containsExactly("--variation 2:1 --move 2");
    assertThat(places("--pattern ６八飛 --pattern ▲２五歩")).containsExactly("--variation 2:1 --move 3");
    assertThat(places("--pattern ６八飛 --pattern △３四歩")).isEmpty();
    assertThat(kifu("find - --variations --json --pattern ６八飛")).isEqualTo(0);
    assertThat(out).contains("\"atVariation\":\"2:1\"");
  }

  @Test
  void aPositionIsFoundInAVariation() throws IOException {
    put("position.sgf", "(;B[dd];W[pp])");
    stdin = "(;B[pd](;W[dd])(;W[dp]))";
    assertThat(places("--position ~position.sgf")).containsExactly("--variation 2:1 --move 2");
  }

  @Test
  void aDeepTreeIsSearched() {
    int forks = 30_000;
    GameRecord comb =
        Kifu.read("(;" + "(;B[]".repeat(forks) + ")(;W[dd])".repeat(forks) + ")", Format.SGF);
    Query query = Query.ALL.showing(BoardPattern.parse(STAR)).inVariations();
    assertThat(query.matches(comb)).hasSize(forks);
  }

  @Test
  void aNumberedMoveCaptures() {
    stdin = "(;B[ba];W[aa];B[ab])";
    assertThat(places("--pattern +-/|21./|3..")).containsExactly("--move 3");
  }

  @Test
  void cornersColoursAndMirrorImagesMeet() {
    stdin = "(;RE[B+R];B[pd];W[dp];B[cn];W[nc];B[qf];W[fq])";
    assertThat(tree(STAR)).isEqualTo("(;W[fc];B[cf])");
    assertThat(out).contains("2 games: black won 1, white won 1");
    assertThat(tree(STAR + " --depth 1")).isEqualTo("(;W[fc])");
  }

  @Test
  void aShapeThatMatchesTwiceCountsOnce() {
    stdin = "(;B[dd];W[cf])";
    assertThat(tree("+-/|....../|....../|....../|...X../|......")).isEqualTo("(;W[fc])");
    assertThat(out).doesNotContain("2 games");
  }

  @Test
  void aTenukiIsAPass() {
    stdin = "(;B[dd];W[fc];B[jj];W[cf])";
    assertThat(tree(STAR)).isEqualTo("(;W[fc];B[];W[cf])");
  }

  @Test
  void aKoIsRetakenAfterTwoPasses() {
    stdin = "(;AB[ba][ab]AW[ca][bb];W[aa];B[jj];W[kk];B[ba])";
    assertThat(tree("+-/|.XO./|XO../|....")).isEqualTo("(;W[aa];B[];W[];B[ba])");
  }

  @Test
  void stonesThatAreCapturedFromOutsideAreRemoved() {
    stdin = "(;AB[aa][ba][ca]AW[ab][bb][cb];W[da];B[aa])";
    assertThat(tree("+-/|XX/|OO")).isEqualTo("(;AE[aa][ba];B[aa])");
  }
}
