package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A line that is played on demand gives the same answers, whichever is asked for first. */
class ExpectedLineTest {
  private static Analysis searchWith(String line) {
    String csa = "V2.2\nPI\n+\n+7776FU\n'** 30 " + line + "\n-8384FU\n+2726FU\n";
    return Kifu.read(csa, Format.CSA).searchesBeforeMoves().get(0);
  }

  @Test
  void theNextMoveIsTheFirstOfTheLine() {
    for (String line : List.of("-3334FU +8822UM", "+7776FU -3334FU +8822UM", "7g7f 3c3d 8h2b+")) {
      assertThat(searchWith(line).nextMove().map(Move::notation)).hasValue("3c3d");
      assertThat(searchWith(line).line().stream().map(Move::notation))
          .containsExactly("3c3d", "8h2b+")
          .inOrder();
    }
  }

  @Test
  void theScoresAloneAreThoseOfTheSearches() {
    String csa =
        """
        V2.2
        PI
        +
        +7776FU
        '** 30 -3334FU #500
        -3334FU
        '** -20 +2726FU
        +2726FU
        -8384FU
        '**対局 評価値 70
        '** 40 +2625FU
        +2625FU
        '**詰み=後手勝ち:9手
        -8485FU
        '** 55
        +6978KI
        '** 60 -4132KI
        """;
    GameRecord game = Kifu.read(csa, Format.CSA);
    List<Analysis> scores = game.scoresBeforeMoves();
    assertThat(scores.stream().map(search -> search.score().orElse(null)).toList())
        .containsExactly(30, -20, -20, 70, null, 55, 60)
        .inOrder();
    assertThat(scores.get(0)).isEqualTo(Analysis.EMPTY.withScore(30));
    assertThat(scores.get(4).mate()).isPresent();
    assertThat(scores.stream().map(Analysis::score).toList())
        .isEqualTo(game.searchesBeforeMoves().stream().map(Analysis::score).toList());
  }

  @Test
  void aLineThatCannotStartIsEmpty() {
    for (String line : List.of("+2726FU -3334FU", "-3335FU", "+7776FU")) {
      assertThat(searchWith(line).nextMove()).isEmpty();
      assertThat(searchWith(line)).isEqualTo(Analysis.EMPTY.withScore(30));
    }
  }

  @Test
  void aSearchThatWasReadEqualsOneThatWasBuilt() {
    String line = "-3334FU +8822UM #500";
    List<Move> moves = new ArrayList<>(searchWith(line).line());
    Analysis built = Analysis.EMPTY.withScore(30).withNodes(500).withLine(moves);
    assertThat(searchWith(line)).isEqualTo(built);
    assertThat(built).isEqualTo(searchWith(line));
    assertThat(searchWith(line).hashCode()).isEqualTo(built.hashCode());
    assertThat(searchWith(line)).isNotEqualTo(built.withLine(moves.subList(0, 1)));
  }
}
