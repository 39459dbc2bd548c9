package io.github.kifukit.render;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Kifu;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the built-in templates are made from. .ci/page drives their output in a browser. */
class BuiltInTemplatesTest {
  private static String render(String template, GameRecord... records) {
    return Template.of(template, Escaping.TEXT).render(List.of(records));
  }

  @Test
  void aPageOf300MovesIsSmall() {
    for (GameRecord record :
        List.of(new RandomGames(1).plainGo(300), new RandomGames(1).plainShogi(300))) {
      assertThat(record.moves()).hasSize(300);
      assertThat(Template.builtIn("page").render(record).getBytes(UTF_8).length)
          .isLessThan(150_000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"page", "figures", "problems"})
  void eachTakesAnyTreeOfAnyGame(String name) {
    Template template = Template.builtIn(name);
    for (int seed = 0; seed < 10; seed++) {
      RandomGames games = new RandomGames(seed);
      assertThat(
              template.render(
                  List.of(
                      games.shogi(),
                      games.go(),
                      Records.sgf("(;GM[3];B[e4])"),
                      Records.sgf("(;)"))))
          .endsWith("</html>\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"page", "figures"})
  void aTitleIsolatesEachNameAndNoNameEndsItsIsolate(String name) {
    String html = Template.builtIn(name).render(Records.sgf("(;GN[גמר]PB[דוד\u2069]PW[سمير])"));
    assertThat(html.replace("&#x2068;", "[").replace("&#x2069;", "]"))
        .contains("<title>[גמר]: [דוד\uFFFD] – [سمير]</title>");
  }

  @Test
  void boardDataHasAShortFormForScripts() {
    String data = "{{#last}}{{to}}|{{changes}}|{{hands.black}}|{{hands.white}}{{/last}}";
    assertThat(render(data, GameRecord.shogi().play("7g7f", "3c3d", "8h2b+").build()))
        .isEqualTo("7,1|1,7,, 7,1,black,馬|角1|");
    assertThat(render(data, Kifu.read("(;AB[ba]AW[aa];AB[ba:da]B[ab])")))
        .isEqualTo("0,1|0,0,, 2,0,black, 3,0,black, 0,1,black,|1|0");
  }

  @Test
  void withoutScriptsOnlyAnUnusualStartGetsAPicture() {
    Template page = Template.builtIn("page");
    assertThat(page.render(Kifu.read("(;GM[1];B[aa])")).split("<noscript>", -1)).hasLength(2);
    assertThat(page.render(Kifu.read("(;GM[1]AB[dd];W[aa])")).split("<noscript>", -1)).hasLength(3);
  }

  @Test
  void aCaptureIsAChange() {
    assertThat(
            render(
                "{{#last}}{{#changes}}{{column}},{{row}}={{color}} {{/changes}}{{/last}}",
                Records.sgf("(;AW[aa]AB[ba];B[ab])")))
        .isEqualTo("0,0= 0,1=black ");
  }

  @Test
  void figuresHaveFiftyMoves() {
    assertThat(
            render(
                "{{#figures}}{{number}}:{{firstLabel}}-{{lastLabel}} {{/figures}}",
                new RandomGames(1).plainGo(101)))
        .isEqualTo("1:1-50 2:51-100 3:101-101 ");
  }

  @Test
  void variationsFollowInTheOrderOfTheirMovesAndCountFromOne() {
    GameRecord record =
        Records.sgf("(;B[aa]MN[41](;W[bb](;B[cc])(;B[dd]))(;W[ee](;B[ff];W[gg])(;B[hh])))");
    assertThat(
            render(
                "{{#figures}}{{firstLabel}}-{{lastLabel}}{{#variations}}|{{number}} for {{replaces.label}}:"
                    + "{{#nodes}} {{label}}={{move}}{{/nodes}}{{/variations}}{{/figures}}",
                record))
        .isEqualTo("41-43|1 for 42: 1=W[ee] 2=B[ff] 3=W[gg]|2 for 2: 1=B[hh]|3 for 43: 1=B[dd]");
  }

  @Test
  void siblingSetUpNodesAreProblemsAndTheAnswerIsTheRightLine() {
    GameRecord book =
        Records.sgf(
            "(;GN[Book](;N[One]AB[aa](;W[bb]C[Incorrect])(;W[cc];B[dd]C[RIGHT]))"
                + "(;N[Chapter](;AW[ss]PL[W])(;AW[rr];B[qq])))");
    assertThat(
            render(
                "{{#problems}}{{number}} {{title}} {{toPlay}}{{#answer}} {{move}}{{/answer}}|{{/problems}}",
                book,
                Records.sgf("(;GN[Alone];AB[aa];B[bb])")))
        .isEqualTo("1 One white W[cc] B[dd]|2  white|3  black B[qq]|4 Alone black B[bb]|");
  }

  @Test
  void aProblemsCropGivesNothingAwayAndItsMarkerIsNoComment() {
    GameRecord problem = Records.sgf("(;AB[rb];B[sa]C[RIGHT];W[ra]C[RIGHT Dead.])");
    assertThat(render("{{#problems}}{{board}}{{/problems}}", problem).replaceAll("<[^>]*>|\n", ""))
        .isEqualTo("MNOPQRST1918171615141312");
    assertThat(
            render(
                "{{#problems}}{{#remarks}}{{node.number}} {{comment}}{{/remarks}}{{/problems}}",
                problem))
        .isEqualTo("2 Dead.");
  }

  @Test
  void aProblemSheetKeepsItsAnswersForTheEnd() throws Exception {
    String html =
        Template.builtIn("problems").render(Kifu.read(Path.of("testdata/mate-in-one.kifu")));
    String unprinted = "<style>.*</style>|<script.*</script>|<div class=\"trial\" hidden.*</ol>";
    String[] parts = html.replaceAll("(?s)" + unprinted + "|<[^>]*>|\n", "").split("解答", -1);
    assertThat(parts[0]).contains("残り全部");
    assertThat(parts[0]).doesNotContain("▲");
    assertThat(parts[1]).containsMatch("▲.*まで1手");
  }
}
