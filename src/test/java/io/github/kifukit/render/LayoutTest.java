package io.github.kifukit.render;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Kifu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final String ROWS = "{{#rows}}{{#cells}}{{symbol}}{{/cells}}/{{/rows}}";

  private static String render(String template, String record) {
    return Template.of(template, Escaping.TEXT).render(Kifu.read(record));
  }

  @Test
  void theDocsShowTheTemplateThatTheyRun() throws IOException {
    assertThat(Files.readString(Path.of("docs/tasks/templates.md")))
        .contains(Files.readString(Path.of("docs/examples/sensei.txt.mustache")));
  }

  @Test
  void marksAndLettersGetTheSymbolsOfSenseisLibrary() {
    String sgf = "(;SZ[3]AB[aa][ab]AW[ba][bb]CR[aa][ca]SQ[ba]TR[ab]LB[ac:A][bc:10][bb:b])";
    assertThat(render("{{#figures}}{{#layout}}" + ROWS + "{{/layout}}{{/figures}}", sgf))
        .isEqualTo("B@C/YO./a../");
  }

  @Test
  void aStoneWhoseColourADigitWouldChangeStaysPlain() {
    String figure = "{{#figures}}{{#layout}}{{isWhiteFirst}} " + ROWS + "{{/layout}}{{/figures}}";
    assertThat(render(figure, "(;SZ[3];W[aa];B[ca];B[cc])")).isEqualTo("true 1.2/.../..X/");
  }

  @Test
  void aProblemHasItsOwnPositionCropped() {
    String igo =
        "{{#problems}}{{#layout}}{{#blackCells}}{{lowerColumnName}}{{rowName}} {{/blackCells}}"
            + "{{bottomLeft.name}}-{{topRight.name}} {{hasLeft}} {{hasRight}};{{/layout}}{{/problems}}";
    assertThat(render(igo, "(;SZ[19](;AB[ba]AW[ca];B[cb]C[Right])(;AB[rs]AW[qs];B[qr]C[Right]))"))
        .isEqualTo("b19 A12-H19 true false;s1 M1-T8 false true;");
  }

  @Test
  void aShogiProblemHasItsPiecesAndHands() {
    String pieces =
        "{{#problems}}{{#layout.occupied}}{{columnName}}{{rank}}{{piece}}{{csa}}:{{color}} "
            + "{{/layout.occupied}}{{#start.hands.black}}{{piece}}{{/start.hands.black}}{{/problems}}";
    assertThat(render(pieces, "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b"))
        .isEqualTo("51玉OU:white 53歩FU:black 金");
  }
}
