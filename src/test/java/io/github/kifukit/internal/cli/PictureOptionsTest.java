package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The side, the cropping, MN and the graph of {@code kifu show}. */
class PictureOptionsTest extends CommandFixture {
  @Test
  void aRecordsFlipIsObeyedUnlessASideIsNamed() throws IOException {
    put("a.kifu", "盤面反転\n1 ７六歩(77)\n");
    assertThat(kifu("show ~a.kifu --range 66-88")).isEqualTo(0);
    assertThat(out)
        .isEqualTo(
            """
            先手の持駒：なし
              ６ ７ ８
            +---------+
            | ・ ・ 角|八
            | 歩 ・ 歩|七
            | ・ 歩 ・|六
            +---------+
            後手の持駒：なし
            後手番
            1手目 ▲７六歩 まで
            """);
    kifu("show ~a.kifu --side black");
    assertThat(out).startsWith("後手の持駒：なし\n  ９ ８");
  }

  @Test
  void fromWhitesSideBlacksPiecesAreUpsideDownAtTheTop() throws IOException {
    put("a.kifu", "1 ７六歩(77)\n");
    assertThat(kifu("show ~a.kifu --side white -o ~a.svg")).isEqualTo(0);
    assertThat(get("a.svg")).contains("font-weight=\"900\" transform=\"rotate(180 286 168)\">歩");
  }

  @Test
  void croppingKeepsANearEdgeAndALineToSpare() throws IOException {
    put("a.sgf", "(;AB[qc];W[pd]MN[98];B[qd])");
    assertThat(kifu("show ~a.sgf --crop --numbers --side white")).isEqualTo(0);
    assertThat(out)
        .isEqualTo(
            """
                 T   S   R   Q   P
            15   .   .   .   .   .
            16   .   . X99 O98   .
            17   .   .   X   .   .
            18   .   .   .   .   .
            19   .   .   .   .   .
            Moves 98–99 (captures: black 0, white 0)
            """);
    assertThat(kifu("show ~a.sgf --range A1-Z9")).isEqualTo(1);
    assertThat(err).contains("\"Z9\" is not on the board");
  }

  @Test
  void theGraphHasBlacksAdvantageUpwards() throws IOException {
    put("a.sgf", "(;;B[aa]SBKV[100];W[bb]SBKV[25])");
    assertThat(kifu("show ~a.sgf --graph -o ~a.svg")).isEqualTo(0);
    assertThat(get("a.svg")).contains(" 256.0 8.0 466.0 107.0\"");
    put("b.sgf", "(;B[aa])");
    assertThat(kifu("show ~b.sgf --graph")).isEqualTo(1);
    assertThat(err).contains("no evaluation");
  }
}
