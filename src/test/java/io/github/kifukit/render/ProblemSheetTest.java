package io.github.kifukit.render;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemSheetTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "LB[aa:A][bb:B];B[bb]C[RIGHT]|First move: B (B8).",
        "(;B[aa]TE[1])(;B[bb]BM[1])(;B[dd]TE[1])|First move: A9 or D6.",
        ";B[aa]TE[1];W[bb](;B[dd])(;B[ee])|First move: A9. The record does not settle what follows.",
        "(;B[aa])(;B[bb])|The record does not say which line is right.",
        ";B[aa]BM[1]|The record gives no solution.",
        "C[Black to live]|The record gives no solution."
      })
  void anAnswerSaysAllThatTheRecordSettles(String tree, String answer) {
    String html =
        Template.builtIn("problems").render(Kifu.read("(;SZ[9]AB[cc]" + tree + ")", Format.SGF));
    String solution = html.replaceAll("(?s).*<p class=\"solution\">(.*?)</p>.*", "$1");
    assertThat(solution.replaceAll("<[^>]*>", "")).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Problem 1, Problem 1",
    "No. 001, Problem 1",
    "第１問, Problem 1",
    "Problem 12, Problem 1 Problem 12",
    "1 eye or 2, Problem 1 1 eye or 2"
  })
  void aHeadingSaysItsNumberOnce(String name, String heading) {
    String book = "(;SZ[9](;N[" + name + "]AB[cc];B[aa])(;AB[dd];B[bb]))";
    for (String template : List.of("problems", "page")) {
      String html = Template.builtIn(template).render(Kifu.read(book, Format.SGF));
      String first = html.replaceAll("(?s).*?<h2>(.*?)</h2>.*", "$1");
      assertThat(first.replaceAll("<[^>]*>", "")).isEqualTo(heading);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "AB[cc]AW[dd];B[aa], true",
    "AB[cc][dd];W[aa], true",
    "LB[aa:A][bb:B]C[Which?];B[aa], true",
    "(;AB[cc];B[aa])(;AB[dd]), true",
    "C[A game];B[aa];W[bb], false",
    "HA[2]AB[cc][dd];W[aa], false",
    "PB[a]PW[b]AB[cc][dd];W[aa], false",
    "PB[a]PW[b]AB[cc][gg]AW[cg][gc];W[aa], false",
    "AB[cc][gg]AW[cg][gc];W[aa], true",
    "RE[B+R]AB[cc]AW[dd];B[aa], false",
    "AB[cc](;B[aa])(;B[bb]), false"
  })
  void aProblemIsToldFromAGame(String tree, String isPosed) {
    Template template = Template.of("{{hasPosed}}", Escaping.TEXT);
    assertThat(template.render(Kifu.read("(;SZ[9]" + tree + ")", Format.SGF))).isEqualTo(isPosed);
  }
}
