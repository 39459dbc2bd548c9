package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountingTest extends CommandFixture {
  @BeforeEach
  void games() throws IOException {
    put("in/a.sgf", "(;PB[Sample One]PW[other]DT[2017-05-27]RE[B+R];B[pd];W[dc])");
    put("in/b.sgf", "(;PB[other]PW[one, sample]DT[2017]RE[B+R];B[pd];W[dc])");
    put("in/c.sgf", "(;PB[Sample Oneness(3100)]PW[見本　一号]RE[W+R];B[aa])");
    put("in/d.kifu", "先手：me\n後手：you\n1 ７六歩(77)\n2 ３四歩(33)\n3 ６八飛(28)\n4 投了\n");
    put("in/e.kifu", "先手：you\n後手：me\n1 ６八飛(28)\n2 ３四歩(33)\n3 ７六歩(77)\n4 ４二飛(82)\n");
    put("in/f.kifu", "先手：you\n後手：me\n1 ６八飛(28)\n2 ３四歩(33)\n3 投了\n");
    put("star.txt", "+---/|..../|..../|..../|...X");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--player one,sample | ab",
        "--player sample | abc",
        "--player =sample | ''",
        "--player =sample,one | ab",
        "--black =oneness,sample | c",
        "--white 見本一号 | c",
        "--pattern ６八飛 | def",
        "--player =me --pattern ６八飛 | de",
        "--player =me --pattern ▲６八飛 | def",
        "--player =me --pattern ６八飛 --within 3 | d",
        "--pattern ６八飛 --within 2 | ef",
        "--player sample --pattern ~star.txt | a",
        "--player other --pattern ~star.txt | b"
      })
  void namesAndTheirOwnPatterns(String selectors, String files) {
    assertThat(kifu("find ~in " + selectors)).isEqualTo(0);
    assertThat(out.lines().skip(1).map(row -> row.substring(4, 5)).collect(joining()))
        .isEqualTo(files);
  }

  @Test
  void saysWhichNamesMatched() {
    kifu("export ~in --player sample");
    assertThat(err).contains("matched Sample One (1), Sample Oneness (1), one, sample (1); put =");
    kifu("find ~in --player you");
    assertThat(err).doesNotContain("matched");
  }

  @Test
  void aPlayersResultsByOpponent() {
    assertThat(kifu("find ~in --player one,sample --results --by opponent --json")).isEqualTo(0);
    assertThat(out)
        .isEqualTo(
            "{\"opponent\":\"other\",\"games\":2,\"won\":1,\"lost\":1,\"drawn\":0,\"winRate\":0.5}\n");
  }

  @ParameterizedTest
  @CsvSource({
    "year, 2017 2 2 0 0 100.0%/- 4 1 2 0 33.3%",
    "month, 2017-05 1 1 0 0 100.0%/- 5 2 2 0 50.0%",
    "player --player =me, me 3 2 0 0 100.0%",
    "player --black you, me 2 1 0 0 100.0%/you 2 0 1 0 0.0%"
  })
  void resultsAreGrouped(String options, String rows) {
    assertThat(kifu("find ~in --results --by " + options)).isEqualTo(0);
    assertThat(out.lines().skip(1).map(row -> row.replaceAll(" +", " ")).collect(joining("/")))
        .isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource({
    "opening, 四間飛車 4 3 1 0 75.0%",
    "castle, 美濃囲い 4 3 1 0 75.0%",
    "castle --player me, 美濃囲い 3 2 1 0 66.7%",
    "castle --player rival, 美濃囲い 1 1 0 0 100.0%"
  })
  void anOpeningOrACastleIsThePlayersOwn(String options, String row) {
    kifu("find docs/examples/my-games.csa --results --by " + options);
    assertThat(out.replaceAll(" +", " ").lines()).contains(row);
  }

  @Test
  void aLimitNeedsAPattern() {
    assertThat(kifu("find ~in --within 3")).isEqualTo(2);
    assertThat(kifu("find ~in --pattern ６八飛 --within -1")).isEqualTo(2);
  }
}
