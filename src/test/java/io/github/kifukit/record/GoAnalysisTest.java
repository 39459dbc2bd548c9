package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.game.Analysis.EMPTY;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.edit.Part;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Go programs save of their analysis, and what edits make of it. */
class GoAnalysisTest {
  private static final String END = "\n\u3164\u200b";
  private static final String HEAD = "Move 1: B Q16\nScore: W+2.5\nWin rate: W 70.0%";
  private static final Analysis FIGURES = EMPTY.withWinRate(0.3).withLead(-2.5);
  private static final Edit MIRROR = Edit.turn(Symmetry.MIRROR);
  private static final Edit SWAP = Edit.swapColors();
  private static final Edit STRIP = Edit.strip(Set.of(Part.ANALYSIS));

  private static GameRecord game(String properties) {
    return sgf("(;SZ[19];B[pd]" + properties + ")");
  }

  private static List<Analysis> searches(GameRecord game) {
    return game.cursor().toPly(1).analysis();
  }

  private static String comment(GameRecord game) {
    return game.cursor().toPly(1).node().comment().map(Comment::text).orElse("");
  }

  private static List<GoMove> white(int column, int row) {
    return List.of(GoMove.of(Color.WHITE, new Point(column, row)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SBKV[30]SBKS[-2.5]",
        "SBKV[30]OGSC[-2.5]",
        "C[" + HEAD + "\nPV: BD4 Q16" + END + "]",
        "C[手数1: B Q16\n目差：白+2.5\n勝率：白 70.0%" + END + "]",
        "C[Coup 1: B Q16\nScore : B+2.5\nPronostic : B 70.0%" + END + "]"
      })
  void figuresAreReadSwappedAndStripped(String properties) {
    GameRecord game = game(properties);
    assertThat(searches(game)).containsExactly(FIGURES);
    assertThat(searches(SWAP.apply(game))).containsExactly(EMPTY.withWinRate(0.7).withLead(2.5));
    assertThat(comment(SWAP.apply(game))).isEmpty();
    assertThat(STRIP.apply(game)).isEqualTo(game(""));
  }

  @Test
  void singleFiguresKeepTheirSpelling() {
    GameRecord game = game("SBKV[46.5]OGSC[-2.5]");
    assertThat(SWAP.apply(game)).isEqualTo(sgf("(;SZ[19];W[pd]SBKV[53.5]OGSC[2.5])"));
    assertThat(SWAP.losses(game)).isEmpty();
  }

  @Test
  void kaTrainsTextIsApartFromTheUsers() {
    GameRecord game = game("C[mine\n\u3164\u3164\n" + HEAD + "\nPV: BQ16 D4" + END + "]");
    assertThat(searches(game)).containsExactly(FIGURES.withLine(white(3, 15)));
    assertThat(comment(STRIP.apply(game))).isEqualTo("mine");
    GameRecord bare = Edit.strip(Set.of(Part.COMMENTS)).apply(game);
    assertThat(comment(bare)).doesNotContain("mine");
    assertThat(searches(bare)).isEqualTo(searches(game));
    assertThat(searches(MIRROR.apply(game))).containsExactly(FIGURES.withLine(white(15, 15)));
    assertThat(comment(MIRROR.apply(game))).isEqualTo("mine");
    assertThat(MIRROR.losses(game)).containsExactly(Loss.TURNED_ANALYSIS);
  }

  @Test
  void olderKaTrainHasEnglishColorsInFrench() {
    GameRecord game =
        sgf(
            "(;AP[KaTrain:1.15.0];B[pd]C[Coup 1: B Q16\nScore : B+2.5\nPronostic : B 70.0%"
                + END
                + "])");
    assertThat(searches(game)).containsExactly(EMPTY.withWinRate(0.7).withLead(2.5));
  }

  @Test
  void newCommentKeepsKaTrainsSearch() {
    GameRecord game = game("C[old\n\u3164\u3164\n" + HEAD + END + "]");
    GameRecord edited = game.edit().toPly(1).comment("new").build();
    assertThat(searches(edited)).containsExactly(FIGURES);
    assertThat(comment(STRIP.apply(edited))).isEqualTo("new");
  }

  @Test
  void textAfterKaTrainsMarkStays() {
    GameRecord game = game("C[before\n" + HEAD + END + "after]");
    assertThat(comment(STRIP.apply(game))).isEqualTo("before" + END + "after");
  }

  @Test
  void kataGosSearchIsTheMovers() {
    GameRecord game = game("C[0.70 0.30 0.00 2.5 v=600 weight=1.00 result=W+R]");
    assertThat(searches(game)).containsExactly(FIGURES.withNodes(600));
    assertThat(game.searchesBeforeMoves()).containsExactly(FIGURES.withNodes(600));
    assertThat(searches(game("C[0.70 0.30 0.00 2.5 v=100 rv=600]"))).isEqualTo(searches(game));
    assertThat(comment(MIRROR.apply(game))).isEqualTo(comment(game));
    assertThat(MIRROR.losses(game)).isEmpty();
    assertThat(comment(SWAP.apply(game))).isEmpty();
    assertThat(SWAP.losses(game)).containsExactly(Loss.TURNED_ANALYSIS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        HEAD,
        "it said 0.70 0.30 0.00 2.5 v=600",
        "0.70 0.30 0.00 2.5 v=600 odd",
        "mine" + END
      })
  void peoplesWordsAreNoAnalysis(String text) {
    GameRecord game = game("C[" + text + "]");
    assertThat(searches(game)).isEmpty();
    assertThat(comment(STRIP.apply(game))).isEqualTo(text);
    assertThat(comment(SWAP.apply(game))).isEqualTo(text);
  }

  @Test
  void firstMoveSaysWhoseViewLizziesRootIs() {
    GameRecord game =
        sgf("(;AB[dp][pd]LZOP[KataGo 90.0 800\nmove Q4 winrate 1000 scoreMean -12 pv Q4];W[pp])");
    Analysis figures = EMPTY.withWinRate(0.9).withLead(12);
    assertThat(game.cursor().analysis()).containsExactly(figures.withLine(white(15, 15)));
    assertThat(MIRROR.apply(game).cursor().analysis())
        .containsExactly(figures.withLine(white(3, 15)));
    assertThat(MIRROR.losses(game)).containsExactly(Loss.TURNED_ANALYSIS);
  }

  @Test
  void aMoveInTheRootIsTheFirst() {
    assertThat(sgf("(;B[pd];W[dd])").evaluationCurve().moves().stream().map(move -> move.number()))
        .containsExactly(1, 2);
  }

  @Test
  void swappingGivesEachLineItsOwnResult() {
    GameRecord swapped = SWAP.apply(sgf("(;SZ[19](;B[pd]RE[黒中押し勝ち])(;B[dd]RE[白3目半勝ち]))"));
    assertThat(swapped).isEqualTo(sgf("(;SZ[19](;W[pd]RE[W+R])(;W[dd]RE[B+3.5]))"));
  }
}
