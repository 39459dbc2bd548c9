package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Records;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardPictureTest {
  private static BoardPicture atEnd(GameRecord record) {
    return BoardPicture.of(record, record.cursor().toEnd().node());
  }

  @Test
  void handicapStonesStandOnStarPoints() {
    for (int lines = 7; lines <= 25; lines++) {
      BoardSize size = BoardSize.square(lines);
      assertThat(size.handicapPoints(4).stream().filter(at -> GoFigure.isStarPoint(at, size)))
          .hasSize(4);
    }
  }

  @Test
  void theReadmesPicturesAreWhatWeDraw() throws IOException {
    GameRecord shogi = Kifu.read(Path.of("testdata/bishop-exchange.kifu"));
    Records.assertGolden(
        Path.of("docs/shogi.svg"), BoardPicture.of(shogi, shogi.cursor().toPly(16).node()).toSvg());
    Records.assertGolden(
        Path.of("docs/go.svg"),
        atEnd(Kifu.read(Path.of("testdata/ko-fight.sgf"))).numberedFrom(1).toSvg());
  }

  @Test
  void aShogiDiagramSaysWhatLedToIt() {
    assertThat(atEnd(Records.ki2("▲５八金右 △投了")).toText()).endsWith("後手番\n1手目 ▲５八金右 まで　投了\n");
  }

  @Test
  void aFigureKeepsCapturedStonesAndNotesMovesOnThem() {
    GameRecord record =
        Records.sgf("(;SZ[3]AW[cc];B[aa];W[ba];B[];W[ab];B[cb];W[aa];B[bc];W[];B[cc])");
    assertThat(atEnd(record).numberedFrom(1).toText())
        .isEqualTo(
            """
            A  B  C
         3 X1 O2  .
         2 O4  . X5
         1  . X7  O
        Moves 1–9 (captures: black 1, white 1)
        3 passes
        6 at 1
        8 passes
        9 at C1
        """);
  }

  @Test
  void whatXmlForbidsIsReplaced() {
    GameRecord record = GameRecord.go(19).set(Field.BLACK, "a\uD800b\uFFFFc😀").build();
    assertThat(atEnd(record).toSvg()).contains("a\uFFFDb\uFFFDc😀");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;PB[<b>&\u001b\"]LB[aa:</text>])",
        "(;GM[8]PB[<b>&\u001b\"];KKE[other::</text>])"
      })
  void usersTextStaysText(String sgf) throws Exception {
    BoardPicture picture = atEnd(Records.sgf(sgf));
    String text =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(picture.toSvg().getBytes(UTF_8)))
            .getDocumentElement()
            .getTextContent();
    assertThat(text).contains("<b>&␛\"");
    assertThat(text).contains("</text>");
  }
}
