package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.csa;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Position;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shogi files as people type them, and as programs damage them. */
class ShogiRepairsTest {
  private static final String FIRST = "1 ７六歩(77)";
  private static final String SECOND = "2 ３四歩(33)";

  private static List<String> warnings(GameRecord record) {
    return record.warnings().stream().map(Diagnostic::message).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(-0:03/00:00:03)",
        "( 0:-3/00:00:-3)",
        "(+1:03/00:01:03)",
        "(NaN:NaN/NaN:NaN:NaN)",
        "(12分3秒)",
        "( 1:2:3:4/)",
        "(99999999999999999999:00/)",
        "( 1:0",
        "1:03/00:01:03",
        "0:03"
      })
  void aBadClockCostsOnlyItself(String clock) {
    GameRecord record = kif(FIRST + " " + clock, SECOND + " (0:05/)");
    assertThat(at(record, 1).time()).isEmpty();
    assertThat(at(record, 2).time()).hasValue(Duration.ofSeconds(5));
    assertThat(warnings(record)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"T-5", "T", "T1.2.3", "T1:05", "T99999999999999999999", "T5s"})
  void aBadTimeInCsaCostsOnlyItself(String time) {
    GameRecord record = csa("PI", "+", "+7776FU," + time + ",-3334FU,T5");
    assertThat(at(record, 1).time()).isEmpty();
    assertThat(at(record, 2).time()).hasValue(Duration.ofSeconds(5));
    assertThat(warnings(record)).hasSize(1);
  }

  @Test
  void aNumberMayHaveAColonAndAClockMayBeSeconds() {
    GameRecord record = kif("手合い割り：香落ち", " 1: △３四歩   11s", " 2: ▲７六歩   0秒");
    assertThat(moves(record)).isEqualTo("3c3d 7g7f");
    assertThat(at(record, 1).time()).hasValue(Duration.ofSeconds(11));
    assertThat(at(record, 2).time()).hasValue(Duration.ZERO);
  }

  @Test
  void ki2MayHaveArabicDigitsAndNoMarks() {
    assertThat(moves(ki2("12", "76歩 34歩", "22角成 同銀"))).isEqualTo("7g7f 3c3d 8h2b+ 3a2b");
  }

  @Test
  void movesAfterAColonAreNeverSkippedInSilence() {
    assertThrows(ReadException.class, () -> ki2("▲７六歩 △３四歩", "以下：▲２六歩 △８四歩"));
    assertThrows(ReadException.class, () -> kif(FIRST, "続き：" + SECOND));
    assertThat(warnings(ki2("先手：A", "指し手：▲７六歩 △３四歩")).get(0)).contains("not played");
    assertThat(warnings(ki2("図：▲７六歩まで", "▲７六歩"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"先手: 甲 / 後手: 乙", "先手：甲　後手：乙", "下手：甲、上手：乙"})
  void bothPlayersMayShareALine(String line) {
    assertThat(kif(line).info()).isEqualTo(kif("先手：甲", "後手：乙").info());
  }

  @Test
  void aNameIsNotSplitWhereWhiteHasALine() {
    assertThat(kif("先手：甲 後手：乙", "後手：丙").info().black()).hasValue("甲 後手：乙");
  }

  @Test
  void aNameThatWouldBeSplitIsNotWritten() {
    GameRecord record = GameRecord.shogi().set(Field.BLACK, "甲 後手：乙").build();
    assertThrows(WriteException.class, () -> Kifu.toText(record, Format.KIF));
  }

  @Test
  void aVariationHangsOnTheLatestLineThatHasItsMove() {
    GameRecord record = ki2("▲７六歩△３四歩▲２六歩△８四歩", "変化：1手", "▲５六歩", "変化：2手", "△８四歩", "変化：4手", "△４四歩");
    assertThat(lines(record))
        .containsExactly("7g7f 3c3d 2g2f 8c8d", "7g7f 3c3d 2g2f 4c4d", "7g7f 8c8d", "5g5f")
        .inOrder();
  }

  @Test
  void variationsAfterADiagramMayCountTheMovesBeforeIt() {
    String diagram = ShogiText.toDiagram(Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 b - 77"));
    assertThat(lines(ki2(diagram, "▲５八玉△５二玉", "変化：78手", "△４二玉")))
        .containsExactly("5i5h 5a5b", "5i5h 5a4b");
    assertThat(assertThrows(ReadException.class, () -> kif(diagram, "77 ５八玉(59)", "変化：80手")))
        .hasMessageThat()
        .contains("cannot replace move 80 of a line that ends with move 77");
  }

  @Test
  void aCommentAboveAResumedVariationIsAboutItsMove() {
    GameRecord record = kif(FIRST, "変化：2手", "*注", "2 中断", SECOND);
    assertThat(at(record, 1).comment()).isEmpty();
    assertThat(comment(record, 2)).isEqualTo("注");
  }

  @Test
  void aFileThatIsCutShortGetsAWarning() {
    assertThat(warnings(kif(FIRST, SECOND + "+", "3 投了")).get(0)).contains("promises a variation");
    assertThat(warnings(kif(FIRST, "2 投")).get(0)).contains("投了");
    assertThat(warnings(csa("PI", "+", "+7776FU", "%TOR")).get(0)).contains("TORYO");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1 banana", "[Event \"x\"]\n\n1. P-56 P-54 2. R-58 1-0", "先手：A\n1. e4 e5"})
  void aNumberedWordIsNoGame(String text) {
    assertThrows(ReadException.class, () -> kif(text));
  }

  @Test
  void aGameWithoutMovesIsNotTakenForABinaryFile() {
    GameRecord record = ki2("備考：a\0b", "まで0手で中断");
    assertThat(record.info().get(Field.NOTE)).hasValue("a\0b");
  }

  @Test
  void aFlippedBoardIsKept() {
    assertThat(Kifu.toText(kif("盤面反転", FIRST), Format.KI2)).contains("\n盤面反転\n");
  }

  @ParameterizedTest
  @CsvSource({"rep_draw,REPETITION", "draw,DRAW", "timeout,TIMEOUT", "break,INTERRUPT"})
  void aUsiLineMayStartAtItsMovesAndEndInAResult(String word, Ending.Kind kind) {
    GameRecord record = Kifu.read("moves 7g7f " + word, Format.USI);
    assertThat(record.ending().orElseThrow().kind()).isEqualTo(kind);
    assertThat(Kifu.toText(record, Format.USI)).endsWith("7g7f " + word + "\n");
  }
}
