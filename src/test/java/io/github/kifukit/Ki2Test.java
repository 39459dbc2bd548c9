package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.losses;
import static io.github.kifukit.testing.Records.moves;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Laws;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules in which KI2 differs from KIF, each by name. The modifiers are in WordingTest. */
class Ki2Test {
  private static String written(GameRecord record) {
    return Kifu.toText(record, Format.KI2);
  }

  @Test
  void movesHaveNoNumbersOriginsOrClocks() {
    String moves = "▲７六歩    △３四歩    ▲２二角成  △同　銀    ▲４五角\nまで5手で先手の勝ち\n";
    GameRecord record = ki2(moves);
    assertThat(moves(record)).isEqualTo("7g7f 3c3d 8h2b+ 3a2b B*4e");
    assertThat(written(record)).endsWith(moves);
    assertThat(losses(kif("1 ７六歩(77) (0:01/)"), Format.KI2)).containsExactly(Loss.CLOCKS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"▲５六歩 ▽５四歩", "☗56歩☖５４歩", "５六歩　５四歩", "▲５六歩(57)、△５四歩。", "▲５六歩\n# 注\n△５四歩"})
  void marksDigitsAndBlanksVary(String text) {
    assertThat(moves(ki2(text))).isEqualTo("5g5f 5c5d");
  }

  @Test
  void aCommentBreaksTheRowAfterItsMove() {
    GameRecord record = ki2("*初め", "▲７六歩 △３四歩", "'角道", "▲２六歩");
    assertThat(comment(record, 0)).isEqualTo("初め");
    assertThat(written(record)).contains("*初め\n▲７六歩    △３四歩\n*角道\n▲２六歩\n");
  }

  @Test
  void anEvaluationLineReadsAsAComment() {
    GameRecord record = ki2("▲７六歩", "**評価値=30");
    assertThat(at(record, 1).evaluation()).isEmpty();
    assertThat(comment(record, 1)).isEqualTo("評価値=30");
  }

  @Test
  void anEvaluationIsWrittenInTheMoversView() {
    GameRecord record = GameRecord.shogi().play("7g7f", "3c3d").evaluation(25).build();
    assertThat(written(record)).contains("**評価値=25\n");
    assertThat(losses(record, Format.KI2)).containsExactly(Loss.EVALUATIONS);
  }

  @ParameterizedTest
  @CsvSource({
    "切れ負け,先手,TIMEOUT,BLACK",
    "切れ負け,後手,TIMEOUT,WHITE",
    "反則負け,先手,FOUL,BLACK",
    "入玉勝ち,先手,DECLARATION,BLACK",
    "不戦敗,後手,DEFAULT,WHITE",
    "投了,後手,RESIGN,WHITE"
  })
  void anEndingAmongTheMovesTakesTheSummarysWinnerAndKeepsIt(
      String word, String player, Kind kind, Color winner) {
    GameRecord record = ki2("▲２六歩 △" + word, "まで1手で" + player + "の勝ち");
    assertThat(record.ending()).hasValue(Ending.of(kind, winner));
    Laws.assertRoundTrip(record, Format.KI2);
  }

  @Test
  void aReasonInTheSummaryTakesPriority() {
    assertThat(ki2("▲２六歩 △投了", "まで1手で千日手").ending()).hasValue(Ending.of(Kind.REPETITION));
    assertThat(ki2("▲２六歩 △投了", "まで1手で後手の反則勝ち").ending())
        .hasValue(Ending.of(Kind.FOUL, Color.WHITE));
  }

  @Test
  void theSummaryMayFollowTheMovesOnTheirRow() {
    assertThat(ki2("▲２六歩 まで1手で先手の勝ち").ending()).hasValue(Ending.of(Kind.RESIGN, Color.BLACK));
  }

  @Test
  void anEndingAmongTheMovesNeedsNoSummary() {
    assertThat(ki2("▲２六歩 △切れ負け").ending()).hasValue(Ending.of(Kind.TIMEOUT, Color.BLACK));
  }

  @Test
  void withNeitherTheMainLineWasInterrupted() {
    GameRecord record = ki2("▲７六歩 △３四歩", "変化：2手", "△８四歩");
    assertThat(record.nodes().flatMap(node -> node.ending().stream()).toList())
        .containsExactly(Ending.of(Kind.INTERRUPT));
    assertThat(lines(record)).containsExactly("7g7f 3c3d", "7g7f 8c8d").inOrder();
  }

  @Test
  void aRecordWithoutAnEndingGetsNoSummary() {
    assertThat(written(GameRecord.shogi().play("7g7f").build())).endsWith("▲７六歩\n");
  }

  @Test
  void aMateWonByTheMoverIsRefused() {
    GameRecord record = ki2("▲２六歩 △詰み", "まで1手で後手の勝ち");
    assertThat(record.ending()).hasValue(Ending.of(Kind.MATE, Color.WHITE));
    assertThrows(WriteException.class, () -> written(record));
  }

  @Test
  void anyTryIsRefused() {
    assertThrows(WriteException.class, () -> written(kif("1 トライ")));
    assertThrows(
        WriteException.class,
        () -> written(GameRecord.shogi().end(Ending.of(Kind.TRY, Color.WHITE)).build()));
  }

  @Test
  void aMoveThatWouldNotReadBackIsRefused() {
    assertThrows(WriteException.class, () -> written(kif("1 ７五歩(77)")));
  }
}
