package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MistakesTest extends CommandFixture {
  @BeforeEach
  void games() throws IOException {
    put(
        "a.sgf",
        "(;PB[Ann]PW[Bob]KKN[blackWins 0.5 pv D4];B[pd]SBKV[20];W[dd]KKN[blackWins 0.6 pv Q4];B[pp]SBKV[55])");
    put(
        "b.kifu",
        """
        先手：Bob
        後手：Ann
        1 ７六歩(77)
        **解析 0 評価値 0 読み筋 △８四歩(83)
        2 ４四歩(43)
        **解析 0 評価値 +詰 5
        """);
  }

  @Test
  void theWorstOfBothGamesComeFirst() {
    assertThat(kifu("mistakes ~ --json --top 2")).isEqualTo(0);
    assertThat(out.replace('"', '\''))
        .isEqualTo(
            """
            {'file':'~b.kifu','game':1,'number':2,'side':'white','move':'4c4d','best':'8c8d','loss':0.5}
            {'file':'~a.sgf','game':1,'number':2,'side':'white','move':'W[dd]','loss':0.4}
            """);
  }

  @Test
  void aPlayersSummaryCoversTheMovesThatAreNotListed() {
    assertThat(kifu("mistakes ~ --player ann --top 1")).isEqualTo(0);
    assertThat(out.lines().toList().get(1)).endsWith("white  △４四歩  △８四歩  50.0%");
    assertThat(out.lines().skip(2))
        .containsExactly("ann: 3 moves judged, mean loss 26.7%, the engine's move in 33.3%");
    kifu("mistakes ~ --player bob --top 0 --json");
    assertThat(out).isEqualTo("{\"player\":\"bob\",\"moves\":1,\"meanLoss\":0.4}\n");
  }

  @Test
  void theTableNamesPointsAsPlayersDo() {
    kifu("mistakes ~a.sgf --player ann");
    assertThat(out).containsMatch("black +Q16 +D4 ");
  }

  @Test
  void equalLossesKeepTheirOrderOverManyGames() {
    stdin = "(;SBKV[50];B[aa]SBKV[40])".repeat(50) + "(;SBKV[50];B[aa]SBKV[10])";
    kifu("mistakes - --top 3");
    assertThat(out.lines().skip(1).map(row -> row.split(" +", -1)[1]))
        .containsExactly("51", "1", "2")
        .inOrder();
  }

  @Test
  void gamesWithoutAnalysisAreCounted() {
    stdin = "(;B[aa])";
    assertThat(kifu("mistakes -")).isEqualTo(0);
    assertThat(out).isEmpty();
    assertThat(err).contains("no move is judged in 1 game;");
    assertThat(kifu("mistakes - --top -1")).isEqualTo(2);
  }
}
