package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPosition;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A position is a file too. */
class PositionTest extends CommandFixture {
  private static final String GAME = "startpos moves 7g7f 3c3d 8h2b+ 3a2b";
  private static final String AFTER_THREE =
      "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4";

  @ParameterizedTest
  @ValueSource(strings = {"sfen", "bod", "sgf"})
  void aShogiPositionReadsBackWithItsMoveNumber(String format) throws IOException {
    put("a.usi", GAME);
    assertThat(kifu("show ~a.usi --move 3 -o ~out/b." + format)).isEqualTo(0);
    assertThat(kifu("show ~a.usi --move 3 --to " + format)).isEqualTo(0);
    assertThat(out).isEqualTo(get("out/b." + format));
    assertThat(kifu("show ~out --to sfen")).isEqualTo(0);
    assertThat(out).isEqualTo(AFTER_THREE + "\n");
  }

  @Test
  void aGoPositionKeepsStonesPrisonersAndTheSideToMove() throws IOException {
    Path game = Path.of("testdata/ko-fight.sgf");
    assertThat(kifu("show " + game + " --move 11 -o ~b.sgf")).isEqualTo(0);
    GoPosition expected = Kifu.read(game).cursor().toPly(11).goPosition();
    GoPosition read = Kifu.read(folder.resolve("b.sgf")).cursor().toEnd().goPosition();
    assertThat(read.toString()).isEqualTo(expected.toString());
    assertThat(read.sideToMove()).isEqualTo(expected.sideToMove());
    for (Color color : Color.values()) {
      assertThat(read.capturedBy(color)).isEqualTo(expected.capturedBy(color));
    }
    assertThat(get("b.sgf")).contains(";MN[12]");
    assertThat(kifu("show ~b.sgf --to bod")).isEqualTo(1);
    assertThat(err).contains("BOD holds only positions of shogi");
    assertThat(kifu("show ~b.sgf -o ~b.sgf --force")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert ~a.usi -o ~x.bod",
        "convert ~a.usi --to kif -o ~x.bod",
        "convert ~a.usi -o ~x.pgn",
        "convert ~a.usi --to sgf -o ~x.kif",
        "convert ~a.usi -o ~x.csa.gz",
        "convert ~a.usi ~a.usi --to csa -o ~x.zip",
        "convert ~a.usi --to kif -o ~x.svg",
        "merge ~a.usi -o ~x.bod",
        "convert ~a.usi -o ~x.sgfs",
        "show ~a.usi -o ~x.kif",
        "show ~a.usi --to bod -o ~x.svg"
      })
  void aNameThatCannotBeHonouredIsWrongUsage(String line) throws IOException {
    put("a.usi", GAME);
    assertThat(kifu(line)).isEqualTo(2);
    assertThat(files("")).containsExactly("a.usi");
  }

  @Test
  void aNameThatSaysNothingIsTaken() throws IOException {
    put("a.usi", GAME);
    assertThat(kifu("convert ~a.usi -o ~x.txt")).isEqualTo(0);
    assertThat(kifu("convert ~a.usi --to jkf -o ~x.json")).isEqualTo(0);
    assertThat(kifu("show ~a.usi --to bod -o ~y.txt")).isEqualTo(0);
  }
}
