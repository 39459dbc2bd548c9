package io.github.kifukit.problem;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.sgf;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.render.Template;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProblemTest {
  private static String verdicts(GameRecord record) {
    return Problem.allIn(record).get(0).attempts().stream()
        .map(attempt -> attempt.verdict().toString())
        .collect(joining(" "));
  }

  private static String verdicts(String lines) {
    return verdicts(sgf("(;AB[ss]" + lines + ")"));
  }

  private static void assertMarks(String expected, String marks) {
    for (String mark : marks.split("/", -1)) {
      assertWithMessage(mark).that(verdicts("(;B[aa])(;B[bb]" + mark + ")")).isEqualTo(expected);
    }
  }

  @Test
  void chaptersMayLieWithinChapters() {
    List<Problem> book =
        Problem.allIn(
            sgf(
                "(;(;C[Part 1](;C[Ko](;N[a]AB[cc];B[ba])(;N[b]AB[dd];B[ca])))"
                    + "(;C[Part 2];C[Seki];;N[c]AB[ee];B[da]))"));
    assertThat(book.stream().map(problem -> problem.title().orElse("")))
        .containsExactly("a", "b", "c")
        .inOrder();
    assertThat(book.stream().filter(Problem::isWholeRecord)).isEmpty();
    assertThat(book.get(1).toRecord()).isEqualTo(sgf("(;;C[Part 1];C[Ko];N[b]AB[dd];B[ca])"));
  }

  @Test
  void aLoneProblemIsTheWholeRecordHoweverDeepItsStonesStand() {
    for (String above : List.of("", ";", ";;", ";;;", "AW[aa];AW[bb];")) {
      List<Problem> problems = Problem.allIn(sgf("(;GN[Ladder]" + above + "AB[cc];B[ba])"));
      assertThat(problems).hasSize(1);
      assertThat(problems.get(0).start().setup().black()).hasSize(1);
      assertThat(problems.get(0).title()).hasValue("Ladder");
    }
  }

  @Test
  void theOpponentRepliesWithTheRefutation() {
    Problem problem =
        Problem.allIn(Kifu.read("(;AB[cc](;B[aa](;W[bb])(;W[ab]WV[]))(;B[ba]))", Format.SGF))
            .get(0);
    var start = problem.start();
    assertThat(problem.prospectAt(start))
        .hasValue(new Prospect(Verdict.RIGHT, Optional.of(start.child(1))));
    assertThat(problem.prospectAt(start.child(0)))
        .hasValue(new Prospect(Verdict.WRONG, Optional.of(start.child(0).child(1))));
  }

  @Test
  void aLineThatAnotherReplyRefutesIsNotTheAnswer() {
    GameRecord record = sgf("(;AB[ss](;B[aa](;W[bb];B[cc]C[RIGHT])(;W[cc]WV[]))(;B[dd]C[RIGHT]))");
    Attempt answer = Problem.allIn(record).get(0).answer().orElseThrow();
    assertThat(answer.firstMove().notation()).isEqualTo("B[dd]");
  }

  @Test
  void rightMarks() {
    assertMarks(
        "unsettled right",
        "TE[1]/;W[cc]GB[1]/C[+]/C[✓ 正确]/C[Right!]/C[RIGHT裂形]/C[Dead.RIGHT]/C[correct]/N[正解]"
            + "/C[黑1为正解的第一步，]/C[正解図]/C[정답입니다]/C[Ko. Also correct.]");
  }

  @Test
  void wrongMarksLeaveTheOtherLine() {
    assertMarks(
        "right wrong",
        "BM[1]/WV[]/GW[1]/C[Wrong - try A]/C[✗ 失败]/N[失败2]/C[失敗図。正解は別にある。]/C[不是正解]"
            + "/C[오답]/C[Not right.]/C[黒失敗]");
  }

  @Test
  void mentionsAreNoMarks() {
    assertMarks(
        "unsettled unsettled",
        "/C[COPYRIGHT]/C[Right side first]/C[Look to the right.]/C[正解は別]/C[A才是正解]/C[白失败]"
            + "/C[正确率: 5%]/C[黑棋跳才是正解]/C[黑A是正解]/C[+3]/C[Correct?]/;W[cc]BM[1]/;W[cc]TE[1]");
  }

  @Test
  void rightHoldsUntilTheSolverHasAChoice() {
    assertThat(verdicts(";B[aa];W[bb]")).isEqualTo("right");
    assertThat(verdicts(";B[aa]BM[1];W[bb];B[cc]C[RIGHT]")).isEqualTo("wrong");
    assertThat(verdicts(";B[aa]TE[1](;W[bb])(;W[cc](;B[dd])(;B[ee]C[+])(;B[ff]WV[]))"))
        .isEqualTo("right unsettled right wrong");
    assertThat(verdicts(";B[aa](;W[bb])(;W[cc]C[Wrong])")).isEqualTo("unsettled wrong");
  }

  @Test
  void aFirstMoveIsRightThoughItsSequelIsUnsettled() {
    Problem problem = Problem.allIn(sgf("(;(;B[ee])(;B[aa]TE[1];W[bb](;B[cc])(;B[dd])))")).get(0);
    assertThat(problem.rightFirstMoves().toString()).isEqualTo("[B[aa]]");
    assertThat(problem.answer()).isEmpty();
  }

  @Test
  void aMateOnTheBoardIsRight() {
    String kif =
        """
        後手の持駒：なし
          ９ ８ ７ ６ ５ ４ ３ ２ １
        +---------------------------+
        | ・ ・ ・ ・v玉 ・ ・ ・ ・|一
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|二
        | ・ ・ ・ ・ 歩 ・ ・ ・ ・|三
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|四
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|五
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|六
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|七
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|八
        | ・ ・ ・ ・ ・ ・ ・ ・ ・|九
        +---------------------------+
        先手の持駒：金
        1 ４二金打
        変化：1手
        1 ５二金打
        変化：1手
        1 ６二金打
        2 同　玉(51)
        3 不詰
        """;
    assertThat(verdicts(Kifu.read(kif, Format.KIF))).isEqualTo("unsettled right wrong");
  }

  @Test
  void aBookHasManyProblemsAndAProblemManyAnswers() {
    List<Problem> book =
        Problem.allIn(
            sgf("(;(;N[One]AB[aa](;W[bb]C[+])(;W[cc])(;W[dd]C[+]))(;AW[ss];B[rr]BM[1]))"));
    assertThat(book).hasSize(2);
    assertThat(book.get(0).title()).hasValue("One");
    assertThat(book.get(0).sideToMove()).isEqualTo(Color.WHITE);
    assertThat(book.get(0).rightFirstMoves().toString()).isEqualTo("[W[bb], W[dd]]");
    assertThat(book.get(1).answer()).isEmpty();
  }

  @Test
  void theSheetGivesNoGuess() {
    String html = Template.builtIn("problems").render(sgf("(;AB[ss](;B[aa])(;B[bb]))"));
    String answers = html.substring(html.indexOf("id=\"answers\""));
    assertThat(answers).contains("The record does not say which line is right.");
    assertThat(answers).doesNotContain("<svg");
  }
}
