package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingRowsTest extends CommandFixture {
  private static final String MOVES =
      "PI\n+\n+7776FU\n'** 16\n-3334FU\n'** -99999\n+8822UM\n-3122GI\n+0055KA\n'** -2\n";

  @TempDir Path rows;

  /** Returns what follows the position in each row. */
  private List<String> tails(String name, int length, String options) throws IOException {
    Path file = rows.resolve(name);
    assertThat(kifu("export - -o " + file + options)).isEqualTo(0);
    byte[] bytes = Files.readAllBytes(file);
    assertThat(bytes.length % length).isEqualTo(0);
    return IntStream.range(0, bytes.length / length)
        .mapToObj(row -> HexFormat.of().formatHex(bytes, row * length + 32, (row + 1) * length))
        .toList();
  }

  @Test
  void aRowHasTheMoversScoreTheMoveAndTheResult() throws IOException {
    stdin = MOVES + "%TORYO\n";
    assertThat(tails("a.hcpe", 38, ""))
        .containsExactly("10003b1e0100", "ff7f150a0100", "01800a630100", "feffa82a0100")
        .inOrder();
    assertThat(tails("a.psv", 40, ""))
        .containsExactly(
            "10003b1e01000100", "ff7f150a0200ff00", "01800aa303000100", "feffa84205000100")
        .inOrder();
    assertThat(err).contains("4 rows; moves left out: 1 without a score");
  }

  @Test
  void aDrawHasRowsAndAnUnfinishedGameHasNone() throws IOException {
    stdin = MOVES + "%HIKIWAKE\n/\n" + MOVES + "%CHUDAN\n";
    assertThat(tails("a.hcpe", 38, "").get(0)).isEqualTo("10003b1e0000");
    assertThat(err).contains("4 rows; moves left out: 5 in games without a result, 1 without");
  }

  @Test
  void aMateWithoutAScoreCountsItsMoves() throws IOException {
    stdin = "手合割：平手\n1 ７六歩(77)\n*#詰み=後手勝ち:4手\n2 ３四歩(33)\n3 投了\n";
    assertThat(tails("a.hcpe", 38, "")).containsExactly("fc7c150a0200");
  }

  @Test
  void whatRowsCannotHoldIsCounted() throws IOException {
    stdin = "(;RE[B+R];B[aa];W[bb])";
    assertThat(tails("go.psv", 40, "")).isEmpty();
    assertThat(err).contains("0 rows; moves left out: 2 not of shogi");
    stdin = "P-51OU\nP+00KI\n+\n+0052KI\n'** 1\n%TORYO\n";
    assertThat(tails("problem.psv", 40, "")).isEmpty();
    assertThat(err).contains("1 in positions that a row cannot hold");
    stdin = "PI\n+\n+7776FU\n'** 1\n-3335FU\n'** 1\n%ILLEGAL_MOVE\n";
    assertThat(tails("foul.psv", 40, "")).hasSize(1);
    assertThat(err).contains("1 row; moves left out: 1 from an illegal move on");
  }

  @Test
  void aGameThatIsLeftOutIsNotCounted() throws IOException {
    stdin = MOVES + "%TORYO\n/\n" + MOVES + "%TORYO\n";
    assertThat(tails("a.hcpe", 38, " --unique")).hasSize(4);
    assertThat(err).contains("4 rows; moves left out: 1 without a score");
  }

  @Test
  void theNameMustFitTheFormat() {
    stdin = MOVES;
    assertThat(kifu("export - --to psv -o " + rows.resolve("a.hcpe"))).isEqualTo(2);
  }
}
