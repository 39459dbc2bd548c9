package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.csa;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.losses;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.testing.Laws;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Results, time controls, dates and ratings as shogi servers and people write them. */
class ShogiMeaningTest {
  private static final List<Format> WITH_HEADERS =
      List.of(Format.KIF, Format.KI2, Format.CSA, Format.JKF, Format.SGF);

  private static GameRecord through(Format format, GameRecord record) {
    return Kifu.read(Kifu.toBytes(record, format), format);
  }

  private static void assertEndingSurvives(GameRecord record) {
    for (Format format : WITH_HEADERS) {
      assertWithMessage(format.id())
          .that(through(format, record).ending())
          .isEqualTo(record.ending());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "%TORYO,toryo:A lose:B win,RESIGN,WHITE",
    "%KACHI,kachi:A win:B lose,DECLARATION,BLACK",
    "%KACHI,illegal kachi:A lose:B win,FOUL,WHITE",
    "'',illegal move:A lose:B win,FOUL,WHITE",
    "%SENNICHITE,oute_sennichite:A win:B lose,FOUL,BLACK",
    "'',time up:A lose:B win,TIMEOUT,WHITE",
    "%TORYO,abnormal:A win:B lose,OTHER,BLACK",
    "%TORYO,abnormal:A lose:B win,OTHER,WHITE",
    "'',sennichite:A draw:B draw,REPETITION,",
    "'',max_moves:A draw:B draw,MAX_MOVES,"
  })
  void theServersSummaryRules(String sent, String summary, Kind kind, Color winner) {
    GameRecord record =
        csa("N+A", "N-B", "PI", "+", "+7776FU", "-3334FU", sent, "'summary:" + summary);
    assertThat(record.ending().orElseThrow().kind()).isEqualTo(kind);
    assertThat(record.winner()).isEqualTo(Optional.ofNullable(winner));
    assertThat(record.warnings()).isEmpty();
    assertEndingSurvives(record);
    Laws.assertRoundTrip(record, Format.CSA);
  }

  @Test
  void theServersCommentsAreHeadersInEveryFormat() {
    GameRecord record =
        csa(
            "N+A",
            "N-B",
            "'Max_Moves:256",
            "'Increment:10",
            "$EVENT:wdoor+floodgate-300-10F+A+B+20210405160009",
            "'black_rate:A+0f3a:3526.0",
            "PI",
            "+",
            "%TORYO",
            "'$END_TIME:2021/04/05 16:25:34");
    for (Format format : WITH_HEADERS) {
      GameRecord converted = through(format, record);
      assertThat(converted.info().player(Color.BLACK).orElseThrow().rating()).hasValue(3526);
      assertThat(converted.info().moveLimit()).hasValue(256);
      assertThat(converted.info().timeControl()).hasValue(new TimeControl(300, 0, 10));
      assertThat(converted.info().get(Field.END_DATE)).hasValue("2021/04/05 16:25:34");
    }
    assertThat(Kifu.toText(record, Format.KIF)).contains("持ち時間：5分加算10秒\n");
    assertThat(Kifu.toText(record, Format.CSA)).contains("\n'black_rate:A:3526\n");
    Laws.assertRoundTrip(record, Format.CSA);
  }

  @Test
  void fileCommentsStayInCsaAndAreReportedElsewhere() {
    GameRecord record = csa("'by hand", "PI", "+", "+7776FU", "'good", "%TORYO", "/", "'the end");
    assertThat(Kifu.toText(record, Format.CSA))
        .endsWith("'by hand\nPI\n+\n+7776FU\n'good\n%TORYO\n'the end\n");
    assertThat(losses(record, Format.CSA)).isEmpty();
    assertThat(losses(record, Format.KIF)).containsExactly(Loss.FILE_COMMENTS);
    assertThat(losses(record, Format.SGF)).containsExactly(Loss.FILE_COMMENTS);
  }

  @ParameterizedTest
  @CsvSource({"時間切れ,TIMEOUT,BLACK", "反則手,FOUL,WHITE", "接続切れ,OTHER,BLACK"})
  void aCommentOf81DojoEndsAGameThatHasNoEnding(String reason, Kind kind, Color winner) {
    String comment = "*" + reason + "にて終局";
    for (GameRecord record : List.of(kif("1 ７六歩(77)", comment), ki2("▲７六歩", comment))) {
      assertThat(record.ending().orElseThrow().kind()).isEqualTo(kind);
      assertThat(record.winner()).hasValue(winner);
      assertEndingSurvives(record);
    }
    assertThat(kif("1 ７六歩(77)", comment, "2 中断").winner()).isEmpty();
    assertThat(kif("1 ７六歩(77)", comment, "2 ３四歩(33)").ending()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "後手の勝ち（先手の反則）,FOUL,WHITE",
    "先手の二歩により佐藤の勝ち,FOUL,WHITE",
    "先手の二歩により某の勝ち,FOUL,WHITE",
    "後手の王手放置で先手の勝ち,FOUL,BLACK",
    "先手の反則勝ち,FOUL,BLACK",
    "先手の連続王手の千日手,FOUL,WHITE",
    "先手の時間切れ負け,TIMEOUT,WHITE",
    "先手が投了し後手の勝ち,RESIGN,WHITE",
    "佐藤九段の勝ち,RESIGN,WHITE",
    "山田の反則負け,FOUL,WHITE",
    "△佐藤の勝ち,RESIGN,WHITE",
    "中断（先手勝勢）,INTERRUPT,",
    "持将棋（先手24点）,IMPASSE,"
  })
  void aSummaryMayNameTheLoserAPersonOrAReason(String summary, Kind kind, Color winner) {
    GameRecord record = ki2("先手：山田太郎", "後手：佐藤 花子九段", "▲７六歩△３四歩", "まで2手で" + summary);
    assertThat(record.ending()).hasValue(Ending.of(kind, winner));
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"鈴木の勝ち", "山田の勝ち", "先手の勝ち（後手の勝ちとも）"})
  void aSummaryThatIsNotUnderstoodNamesNoWinner(String summary) {
    GameRecord record = ki2("先手：山田太郎", "後手：山田花子", "▲７六歩", "まで1手で" + summary);
    assertThat(record.ending()).hasValue(Ending.other(summary));
    assertThat(record.warnings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "持ち時間：10分;秒読み：30秒,600,30,0,$TIME_LIMIT:00:10+30",
    "秒読み：１分;持ち時間：各５時間,18000,60,0,$TIME_LIMIT:05:00+60",
    "持ち時間：10分秒読み30秒加算5秒,600,30,5,$TIME:600+30+5"
  })
  void byoyomiSurvivesEveryConversion(
      String headers, long main, long byoyomi, long increment, String inCsa) {
    GameRecord record = kif(headers.split(";", -1));
    for (Format format : WITH_HEADERS) {
      assertThat(through(format, record).info().timeControl())
          .hasValue(new TimeControl(main, byoyomi, increment));
    }
    assertThat(Kifu.toText(record, Format.CSA)).endsWith("\n" + inCsa + "\nPI\n+\n");
  }

  @ParameterizedTest
  @CsvSource({
    "開始日時：1999/07/15(木) 19:07:12,$START_TIME:1999/07/15 19:07:12",
    "終了日時：2024/3/5 9:00,$END_TIME:2024/03/05 09:00:00",
    "対局日：２０２４年３月５日,$START_TIME:2024/03/05",
    "対局日：2024/03/05;開始日時：2024/03/05 10:00,$対局日:2024/03/05;$START_TIME:2024/03/05 10:00:00",
    "開始日時：2024/03/05 雨天,$START_TIME:2024/03/05;$開始日時:2024/03/05 雨天",
    "終了日時：2024/03/05 24:30,$END_TIME:2024/03/05;$終了日時:2024/03/05 24:30",
    "開始日時：2024/03/05-06 10:00,$START_TIME:2024/03/05 10:00:00;$開始日時:2024/03/05-06 10:00",
    "開始日時：某日,$開始日時:某日",
    "持ち時間：無制限,$持ち時間:無制限"
  })
  void csaHasNoFreeTextInADateOrATimeControl(String headers, String inCsa) {
    assertThat(Kifu.toText(kif(headers.split(";", -1)), Format.CSA))
        .endsWith("V2.2\n" + inCsa.replace(';', '\n') + "\nPI\n+\n");
  }

  @ParameterizedTest
  @CsvSource({"最大手数,HIKIWAKE", "不戦勝,CHUDAN", "封じ手,CHUDAN"})
  void jkfNotesAnEndingThatItsSchemaLacks(String word, String special) {
    GameRecord record = kif("1 ７六歩(77)", "2 " + word, "*注");
    assertThat(Kifu.toText(record, Format.JKF)).contains("\"special\":\"" + special + "\"");
    Laws.assertRoundTrip(record, Format.JKF);
  }

  @Test
  void csasLineOfAScoreNeverStandsBeforeTheFirstMove() {
    GameRecord record = kif("**解析 0 候補1 深さ 2 評価値 97 読み筋 ▲７六歩(77)", "1 ７六歩(77)");
    assertThat(Kifu.toText(record, Format.CSA)).doesNotContain("'** ");
    assertThat(through(Format.CSA, record).cursor().analysis().get(0).score()).hasValue(97);
  }

  @Test
  void aCommentNeverBecomesTheEndingOfJkf() {
    Laws.assertRoundTrip(kif("1 ７六歩(77)", "2 中断", "**ending=resign:B"), Format.JKF);
  }

  @Test
  void jkfReportsTheFractionsOfSecondsThatItCannotHold() {
    GameRecord record = csa("PI", "+", "+7776FU", "T61.5");
    assertThat(Kifu.toText(record, Format.JKF)).contains("\"now\":{\"m\":1,\"s\":1}");
    assertThat(losses(record, Format.JKF)).containsExactly(Loss.FRACTIONS_OF_SECONDS);
  }

  @Test
  void aGameThatStartsAtMove77IsNumberedSo() {
    GameRecord record = Kifu.read("sfen 4k4/9/9/9/9/9/9/9/4K4 b - 77 moves 5i5h 5a5b", Format.USI);
    Cursor cursor = record.cursor().toMove(77);
    assertThat(cursor.ply()).isEqualTo(1);
    assertThat(BoardPicture.of(record, cursor.node()).toText()).contains("77手目 ▲５八玉");
    assertThat(cursor.toMove(0).moveNumber()).isEqualTo(76);
    assertThat(assertThrows(IllegalArgumentException.class, () -> cursor.toMove(2)))
        .hasMessageThat()
        .isEqualTo("there is no move 2: the game starts with move 77");
    assertThat(assertThrows(IllegalArgumentException.class, () -> cursor.toMove(80)))
        .hasMessageThat()
        .isEqualTo("there is no move 80: the line ends with move 78");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "'Max_Moves:256,$MAX_MOVES:320",
        "'$END_TIME:2026/01/01 10:00:00,$END_TIME:2026/01/02 11:00:00"
      })
  void aServersLineGivesWayToTheStandardsInEitherOrder(String servers, String standard) {
    GameRecord expected = Kifu.read(standard + "\nPI\n+\n", Format.CSA);
    for (String head : new String[] {servers + "\n" + standard, standard + "\n" + servers}) {
      assertThat(Kifu.read(head + "\nPI\n+\n", Format.CSA)).isEqualTo(expected);
    }
  }
}
