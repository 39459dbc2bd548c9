package io.github.kifukit.render;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.BoardPicture;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a printed game says. .ci/page checks where its pages break. */
class FiguresTest {
  private static final Template RANGES =
      Template.of(
          "{{#figures}}{{firstLabel}}-{{lastLabel}}{{caption}} {{/figures}}", Escaping.TEXT);

  private static String printed(GameRecord record) {
    return Template.builtIn("figures")
        .render(record)
        .replaceAll("(?s)<style>.*?</style>|<[^>]*>|\n", "");
  }

  private static String passes(int pairs) {
    return ";B[];W[]".repeat(pairs);
  }

  @Test
  void theAuthorsFiguresAreKeptAndNamed() {
    GameRecord record = Records.sgf("(;FG[257:Opening]" + passes(30) + ";B[aa]FG[];W[bb])");
    assertThat(RANGES.render(record)).isEqualTo("1-60Opening 61-62 ");
    assertThat(printed(record)).contains("Figure 1 (1–60) Opening");
    assertThat(RANGES.withMovesPerFigure(40).render(record)).isEqualTo("1-40Opening 41-60 61-62 ");
  }

  /** White's 2 is captured by 3, and black fills its point with 5. 6 is captured by 9. */
  private static GameRecord captures(String figure) {
    return Records.sgf(
        "(;SZ[9]FG[" + figure + "];B[ba];W[aa];B[ab];W[];B[aa];W[ii];B[hi];W[ee];B[ih])");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''         | true  | true  | ''   | 2 | 4 passes;5 at 2;
          256:Name   | true  | true  | Name | 2 | 4 passes;5 at 2;
          257:Name   | false | true  | Name | 2 | 4 passes;5 at 2;
          258:Name   | true  | true  | ''   | 2 | 4 passes;5 at 2;
          260:Name   | true  | true  | Name | 2 | ''
          768:Name   | true  | false | Name | 2 | 4 passes;5 at 2;
          0:Name     | true  | true  | Name | 5 | 2 at 5;4 passes;6 at J1;
          515:Name   | false | false | ''   | 5 | 2 at 5;4 passes;6 at J1;
          33287:Name | true  | true  | Name | 2 | 4 passes;5 at 2;
          """)
  void theFlagsOfAFigureAreObeyed(
      String value, boolean coordinates, boolean stars, String name, int corner, String notes) {
    String fields =
        "{{#figures}}{{board}}|{{caption}}|{{#notes}}{{.}};{{/notes}}|{{#layout.rows}}{{#cells}}"
            + "{{number}}{{#isStarPoint}}*{{/isStarPoint}}{{/cells}}{{/layout.rows}}{{/figures}}";
    String[] parts = Template.of(fields, Escaping.TEXT).render(captures(value)).split("\\|", -1);
    assertThat(parts[0].contains(">J<")).isEqualTo(coordinates);
    assertThat(parts[0].contains("#hoshi")).isEqualTo(stars);
    assertThat(parts[0].split("#white", -1).length - 1).isEqualTo(corner == 2 ? 3 : 1);
    assertThat(parts[1]).isEqualTo(name);
    assertThat(parts[2]).isEqualTo(notes);
    assertThat(parts[3]).startsWith(corner + "13");
    assertThat(parts[3].contains("*")).isEqualTo(stars);
  }

  @Test
  void flagsHoldWhereWeCutAFigureAndEndAtTheNext() {
    Template notes = Template.of("{{#figures}}[{{notes}}]{{/figures}}", Escaping.TEXT);
    GameRecord record = Records.sgf("(;FG[4:]" + passes(1) + ";B[]FG[])");
    assertThat(notes.withMovesPerFigure(1).render(record)).isEqualTo("[][][3 passes]");
  }

  @Test
  void aFigureAtTheStartAloneDividesNothing() {
    assertThat(RANGES.render(Records.sgf("(;FG[259:]" + passes(30) + ")")))
        .isEqualTo("1-50 51-60 ");
  }

  @Test
  void theUserChoosesTheMovesOfAFigure() {
    Template template = RANGES.withMovesPerFigure(1).withEscaping(Escaping.HTML);
    assertThat(template.render(Records.sgf("(;" + passes(1) + ")"))).isEqualTo("1-1 2-2 ");
    assertThrows(IllegalArgumentException.class, () -> RANGES.withMovesPerFigure(0));
  }

  @Test
  void numbersThatStartAgainStartAFigure() {
    GameRecord record = Records.sgf("(;RE[B+R]" + passes(2) + ";B[aa]MN[1];W[bb])");
    assertThat(RANGES.render(record)).isEqualTo("1-4 1-2 ");
    assertThat(printed(record)).contains("6 moves. Black wins");
  }

  @Test
  void aVariationKeepsTheLettersOfItsComments() {
    assertThat(printed(Records.sgf("(;(;B[aa])(;B[bb]LB[cc:x][dd:y]C[x or y];W[cc];B[ee]))")))
        .containsMatch("y.*Diagram 1: instead of Black 1x at 2");
  }

  @Test
  void aSignWithoutRoomBecomesANote() {
    GameRecord record =
        Records.sgf(
            "(;SZ[9];B[aa]CR[aa]LB[ee:a][ff:b][gg:c]C[a, b, c];W[bb]LB[hh:z]"
                + ";B[cc]TR[aa]LB[dd:a][ff:d][bb:2])");
    BoardPicture picture = BoardPicture.of(record, Records.at(record, 3)).numberedFrom(1);
    assertThat(
            Template.of("{{#figures}}{{#notes}}{{.}};{{/notes}}{{/figures}}", Escaping.TEXT)
                .render(record))
        .isEqualTo("a at E5 (move 1);b at F4;△ at 1;");
    assertThat(picture.toSvg()).contains("△ at 1");
    assertThat(picture.toSvg()).contains(">c<");
    assertThat(picture.toSvg()).doesNotContain(">z<");
    assertThat(picture.toText()).contains("\"c\" on G3");
  }

  @Test
  void aLongHandIsListedIfThereAreBothKings() {
    String rest = "P-00AL";
    assertThat(printed(Records.csa("P-51OU", "P+59OU", rest, "+"))).contains("飛二角二金四銀四桂四香四歩十八");
    assertThat(printed(Records.csa("P-51OU", "P+59KI", rest, "+"))).contains("残り全部");
  }

  @Test
  void aShogiVariationNamesTheLineThatItLeaves() {
    String text =
        printed(
            Records.kif(
                """
                手合割：平手
                1 ７六歩(77)
                2 ３四歩(33)

                変化：2手
                2 ８四歩(83)
                3 ２六歩(27)

                変化：3手
                3 ６八銀(79)
                """));
    assertThat(text).contains("変化1：本譜の2手目 △３四歩 に代えて");
    assertThat(text).contains("変化2：変化1の3手目 ▲２六歩 に代えて");
  }
}
