package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindTest extends CommandFixture {
  @BeforeEach
  void games() throws IOException {
    put(
        "in/a.sgf",
        "(;PB[Ｓａｍｐｌｅ(3100)]PW[other(3000)]BR[P9段]WR[3d]DT[2017-05-27]EV[Spring Cup]RE[B+R];B[pd];W[dp])");
    put("in/b.sgf", "(;PB[other(3100)]PW[sample]DT[2017]RE[B+2.5];B[dd];W[pp])");
    put("in/c.sgf", "(;SZ[9]AB[cc][gg]PB[third]DT[1999-12]RE[W+T];W[cd])");
    put("in/d.usi", "startpos moves 7g7f 3c3d 2g2f resign");
    put("in/e.usi", "startpos moves 2g2f 3c3d 7g7f 8c8d");
    put("in/f.kifu", "手合割：角落ち\n棋戦：見本戦\n1 ３四歩(33)\n");
    put("in/g.kifu", "1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n");
    put("end.ki2u", "▲２六歩 △３四歩 ▲７六歩\n");
  }

  private String listed() {
    return out.lines().skip(1).map(row -> row.substring(4, 5)).collect(joining());
  }

  @ParameterizedTest
  @CsvSource({
    "--player SAMPLE, ab",
    "--player sample --player third, ''",
    "--black sample, a",
    "--white sample, b",
    "--winner black, abd",
    "--winner black --ending score, b",
    "--ending no-mate, ''",
    "--since 2017, ab",
    "--since 2017-05-27 --until 2017-05-27, a",
    "--until 2017-06, ac",
    "--min-moves 3, deg",
    "--min-rating 3000, a",
    "--min-rating 3001, ''",
    "--min-rank 三段, a",
    "--min-rank 1p, ''",
    "--size 9, c",
    "--handicap 2, c",
    "--handicap 0, abdeg",
    "--handicap bishop, f",
    "--handicap 角落ち, f",
    "--header event=cup, a",
    "--header EV, af",
    "--position ~end.ki2u, deg",
    "--position ~in/b.sgf, ab",
    "--pattern ▲２六歩 --pattern △８四歩, e",
    "--pattern X/O, c",
    "--unique, acdef"
  })
  void selectorsChooseGames(String selectors, String files) {
    assertThat(kifu("find ~in " + selectors)).isEqualTo(0);
    assertThat(listed()).isEqualTo(files);
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "check", "convert --to sgf", "merge", "export"})
  void everyCommandThatTakesACollectionTakesThem(String command) {
    assertThat(kifu(command + " ~in --size 19 --unique")).isEqualTo(0);
    assertThat(out + err).contains("7 games: 1 done, 0 warned, 0 failed, 6 left out");
  }

  @Test
  void anyOfSeveralEndingsWithinTwoLengths() {
    stdin = "(;RE[B+R];B[aa])(;RE[B+T];B[aa];W[bb])(;RE[B+3];B[aa])(;RE[B+R];B[aa];W[bb];B[cc])";
    for (String endings : new String[] {"resign,timeout", "timeout --ending resign"}) {
      assertThat(kifu("find - --json --max-moves 2 --ending " + endings)).isEqualTo(0);
      assertThat(out.lines().map(row -> row.replaceAll(".*\"game\":(\\d+).*", "$1")))
          .containsExactly("1", "2");
    }
    assertThat(kifu("find - --ending resign,nonsense")).isEqualTo(2);
  }

  @Test
  void aMatchSaysAtWhichMove() {
    kifu("find ~in --pattern △８四歩");
    assertThat(out).containsMatch("at move\n.* 4\n");
    kifu("find ~in --pattern △８四歩 --json");
    assertThat(out).endsWith(",\"atMove\":4}\n");
  }

  @Test
  void jsonGivesTheLinesOfAGameAndOfItsMatch() throws IOException {
    put("two.sgf", "(;SZ[9];B[aa])\n\n(;SZ[9]\n;B[ee]\n;C[no move]\n;W[ef]\n;B[aa])");
    kifu("find ~two.sgf --pattern X/O --json");
    assertThat(out).endsWith(",\"line\":3,\"atLine\":6,\"atMove\":2}\n");
    kifu("find ~two.sgf --json");
    assertThat(out).containsMatch("\"line\":1\\b.*\n.*\"line\":3\\b");
  }

  @Test
  void aBadGameIsReportedAndNotListed() throws IOException {
    put("in/h.kifu", "1 ２五歩(26)\n");
    assertThat(kifu("find ~in --json --player nobody")).isEqualTo(1);
    assertThat(out).isEmpty();
    assertThat(err).contains("h.kifu:1:");
  }

  @Test
  void nextMovesResultsAndDuplicatesAreTabulated() {
    kifu("find ~in --pattern ▲２六歩△３四歩▲７六歩 --next");
    assertThat(out.replaceAll(" +", " "))
        .isEqualTo("move games won lost drawn win rate\n△８四歩(83) 1 0 0 0 -\nnone 2 1 0 0 100.0%\n");
    kifu("find ~in --player sample --results --json");
    assertThat(out.lines().toList())
        .containsExactly(
            "{\"side\":\"black\",\"games\":1,\"won\":1,\"lost\":0,\"drawn\":0,\"winRate\":1.0}",
            "{\"side\":\"white\",\"games\":1,\"won\":0,\"lost\":1,\"drawn\":0,\"winRate\":0.0}");
    kifu("find ~in --duplicates");
    assertThat(out).isEqualTo("~in/a.sgf\n~in/b.sgf\n\n~in/d.usi  (holds most)\n~in/g.kifu\n");
    kifu("find ~in --duplicates --json");
    assertThat(out).contains("\"holdsMost\":{\"file\":\"~in/d.usi\",\"game\":1,\"annotations\":1}");
  }

  @ParameterizedTest
  @CsvSource({
    "--pattern X/x, pattern:1:3: error",
    "--position missing.kif, names no file",
    "--since 2017-13, is no date",
    "--size 99, 1 to 52",
    "--handicap queen, is no handicap",
    "--next, needs one",
    "--results --duplicates, only one"
  })
  void aBadSelectorIsWrongUsage(String selectors, String message) {
    assertThat(kifu("find ~in " + selectors)).isEqualTo(2);
    assertThat(err).contains(message);
  }
}
