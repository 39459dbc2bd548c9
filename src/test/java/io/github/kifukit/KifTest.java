package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.csa;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.losses;
import static io.github.kifukit.testing.Records.moves;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.testing.Laws;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of KIF, each by name. */
class KifTest {
  private static final String FIRST = "   1 ７六歩(77)";
  private static final String SECOND = "   2 ３四歩(33)";

  private static String written(GameRecord record) {
    return Kifu.toText(record, Format.KIF);
  }

  @Test
  void aGameWithoutMovesReadsBackWhateverItsHeadersHold() {
    for (String event : new String[] {"a\0b", "æ‰‹"}) {
      GameRecord game = GameRecord.shogi().set(Field.EVENT, event).build();
      for (Format format : new Format[] {Format.KIF, Format.KI2, Format.CSA, Format.JKF}) {
        assertThat(Kifu.read(Kifu.toText(game, format), format).info().event()).hasValue(event);
      }
    }
  }

  @Test
  void theOpeningOfACsaGameIsWrittenUnderKifsOwnKey() {
    GameRecord game = Kifu.read("V2.2\n$OPENING:矢倉\nPI\n+\n+7776FU\n", Format.CSA);
    assertThat(Kifu.toText(game, Format.KIF)).contains("戦型：矢倉");
  }

  @Test
  void eitherColonSeparatesKeyAndValue() {
    GameInfo info = kif("先手:甲", "後手 ： 乙：丙　").info();
    assertThat(info.black()).hasValue("甲");
    assertThat(info.white()).hasValue("乙：丙");
  }

  @Test
  void aHashStartsAFileCommentOnlyAtTheStartOfALine() {
    GameRecord record = kif("# 先手：甲", "棋戦：練習#2", FIRST, "# 注", "*課題 #3");
    assertThat(record.info().black()).isEmpty();
    assertThat(record.info().event()).hasValue("練習#2");
    assertThat(comment(record, 1)).isEqualTo("課題 #3");
  }

  @ParameterizedTest
  @CsvSource({
    "先手,BLACK",
    "下手,BLACK",
    "後手,WHITE",
    "上手,WHITE",
    "棋戦,EVENT",
    "場所,SITE",
    "開始日時,START_DATE",
    "開始日,START_DATE",
    "終了日時,END_DATE",
    "終了日,END_DATE",
    "持ち時間,TIME_CONTROL",
    "先手持ち時間,BLACK_TIME_CONTROL",
    "後手持ち時間,WHITE_TIME_CONTROL",
    "最大手数,MOVE_LIMIT",
    "持将棋,IMPASSE_RULE",
    "備考,NOTE",
    "戦型,OPENING"
  })
  void standardKeysAreTypedAndKeepTheirSpelling(String key, Field field) {
    GameRecord record = kif(key + "：値");
    assertThat(record.info().get(field)).hasValue("値");
    assertThat(written(record)).contains(key + "：値\n");
  }

  @Test
  void datesAndTheMoveLimitHaveTypedValues() {
    GameInfo info =
        kif("開始日時：2026年4月1日 10時", "終了日時：2026/04/02 18:00", "最大手数：２５６手", "場所：東京", "戦型：矢倉").info();
    assertThat(info.dates()).containsExactly(LocalDate.of(2026, 4, 1));
    assertThat(info.endDate().flatMap(date -> date.toLocalDate()))
        .hasValue(LocalDate.of(2026, 4, 2));
    assertThat(info.moveLimit()).hasValue(256);
    assertThat(info.site()).hasValue("東京");
    assertThat(info.opening()).hasValue("矢倉");
  }

  @Test
  void otherKeysAreRestoredInOrderEvenWhenRepeatedOrEmpty() {
    String headers = "作品番号：7\n手合割：平手\n対局日：某日\n作品番号：8\n空：\n1日目：雨\n";
    assertThat(written(kif(headers))).startsWith(headers);
  }

  @ParameterizedTest
  @CsvSource({
    "10分加算5秒,600,0,5",
    "10分+5秒加算,600,0,5",
    "10分+1手5秒加算,600,0,5",
    "15分（1手10秒加算）,900,0,10",
    "10分＋5秒加算,600,0,5",
    "10分（加算なし）,600,0,0",
    "10分加算,600,0,0",
    "10分秒読み30秒,600,30,0",
    "15分+30秒,900,30,0",
    "15分30秒,900,30,0",
    "00:30+05,1800,5,0",
    "各５時間,18000,0,0",
    "1時間30分,5400,0,0",
    "95+0+3,95,0,3",
    "60分 切れたら1分将棋,3600,60,0",
    "なし（初手より１手30秒未満）,0,30,0",
    "4294967295+0+0,4294967295,0,0"
  })
  void timeControlsAreTypedAndWrittenBackAsRead(
      String text, long main, long byoyomi, long increment) {
    GameRecord record = kif("持ち時間：" + text);
    assertThat(record.info().timeControl()).hasValue(new TimeControl(main, byoyomi, increment));
    assertThat(written(record)).contains("持ち時間：" + text + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "71582789分",
        "10分秒読み4294967296秒",
        "10分加算99999999999999999999秒",
        "3",
        "一億年",
        "10分＋30秒＋5回"
      })
  void timeControlsPast32BitsOrUnknownStayText(String text) {
    GameRecord record = kif("持ち時間：" + text);
    assertThat(record.info().timeControl()).isEmpty();
    assertThat(written(record)).contains(text);
    assertThat(Kifu.toText(record, Format.JKF)).contains(text);
  }

  @ParameterizedTest
  @CsvSource({"95,0,3,95+0+3", "600,30,0,10分秒読み30秒", "600,0,5,10分加算5秒", "600,0,0,10分"})
  void leftoverSecondsAreWrittenAsBaseByoyomiIncrement(
      long main, long byoyomi, long increment, String text) {
    assertThat(
            written(
                GameRecord.shogi().timeControl(new TimeControl(main, byoyomi, increment)).build()))
        .contains("持ち時間：" + text + "\n");
  }

  @Test
  void aSidesOwnTimeControlWinsOverTheSharedOne() {
    GameInfo info = kif("持ち時間：10分", "後手持ち時間：600+30+0").info();
    assertThat(info.timeControl(Color.BLACK)).hasValue(new TimeControl(600, 0, 0));
    assertThat(info.timeControl(Color.WHITE)).hasValue(new TimeControl(600, 30, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "香落ち,lnsgkgsn1/1r5b1",
    "右香落ち,1nsgkgsnl/1r5b1",
    "角落ち,lnsgkgsnl/1r7",
    "飛車落ち,lnsgkgsnl/7b1",
    "飛香落ち,lnsgkgsn1/7b1",
    "二枚落ち,lnsgkgsnl/9",
    "三枚落ち,lnsgkgsn1/9",
    "四枚落ち,1nsgkgsn1/9",
    "五枚落ち,2sgkgsn1/9",
    "左五枚落ち,1nsgkgs2/9",
    "六枚落ち,2sgkgs2/9",
    "左七枚落ち,2sgkg3/9",
    "右七枚落ち,3gkgs2/9",
    "八枚落ち,3gkg3/9",
    "十枚落ち,4k4/9",
    "２枚落,lnsgkgsnl/9"
  })
  void aHandicapSetsTheStartWithWhiteToMove(String name, String ranks) {
    assertThat(kif("手合割：" + name).cursor().shogiPosition().toSfen())
        .isEqualTo(ranks + "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
  }

  @ParameterizedTest
  @CsvSource({"'',b", "先手番,b", "後手番,w", "上手番,w"})
  void aDiagramWinsOverTheHandicapAndALineGivesItsSideToMove(String line, String side) {
    String diagram = ShogiText.toDiagram(Position.fromSfen("7pk/7+s1/9/9/9/9/9/9/9 b 2G17p"));
    GameRecord record = kif("手合割：香落ち", diagram, line);
    assertThat(record.cursor().shogiPosition().toSfen())
        .isEqualTo("7pk/7+s1/9/9/9/9/9/9/9 " + side + " 2G17p 1");
    Laws.assertRoundTrip(record, Format.KIF);
  }

  @Test
  void blanksAtTheEndsOfLinesChangeNothing() throws IOException {
    Path file = Path.of("testdata/mate-in-one.kifu");
    assertThat(kif(Files.readString(file).replace("\n", " 　\n"))).isEqualTo(Kifu.read(file));
  }

  @Test
  void aCaptionGivesTheMoveNumberAndWhatSameMeans() {
    String diagram = ShogiText.toDiagram(Position.fromSfen("4k4/4P4/9/9/9/9/9/9/4K4 w -"));
    GameRecord record = kif(diagram, "手数＝41  ▲５二歩  まで", "  42 同　玉(51)", "変化：42手", "  42 ６一玉(51)");
    assertThat(lines(record)).containsExactly("5a5b", "5a6a").inOrder();
    assertThat(record.cursor().shogiPosition().moveNumber()).isEqualTo(42);
    Laws.assertRoundTrip(record, Format.KIF);
  }

  @Test
  void sameMeansTheParentsSquareWithOrWithoutABlank() {
    GameRecord record =
        kif(FIRST, SECOND, "3 ２二角成(88)", "4 同銀(31)", "5 ９六歩(97)", "変化：4手", "4 同　飛(82)");
    assertThat(lines(record))
        .containsExactly("7g7f 3c3d 8h2b+ 3a2b 9g9f", "7g7f 3c3d 8h2b+ 8b2b")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({
    "成香,+L", "杏,+L", "成桂,+N", "圭,+N", "成銀,+S", "全,+S", "龍,+R", "竜,+R", "馬,+B", "と,+P", "玉,K", "王,K"
  })
  void everySpellingOfAPieceIsRead(String name, String piece) {
    Position position = Position.fromSfen("9/9/9/9/4" + piece + "4/9/9/9/9 b -");
    assertThat(ShogiText.readMove(position, "５四" + name + "(55)").piece().usi()).isEqualTo(piece);
  }

  @Test
  void decliningToPromoteIsReadAndNeverWritten() {
    GameRecord record = kif(FIRST, SECOND, "3 ２二角不成(88)");
    assertThat(moves(record)).endsWith("8h2b");
    assertThat(written(record)).endsWith("   3 ２二角(88)\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"５五角打", "５五角打(00)", "５五角(00)", "５五角", "▲55角打"})
  void aDropHasNoOrigin(String drop) {
    assertThat(moves(kif(FIRST, SECOND, "3 ２二角成(88)", "4 同　銀(31)", "5 " + drop))).endsWith("B*5e");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "( 1:02/00:01:02)",
        "(01:02 / 00:01:02)",
        "(1:2/0:1:2)",
        "( 1:02/)",
        "(1:02)",
        "（１：０２／００：０１：０２）",
        "(0:01:02/0:01:02)"
      })
  void theMovesClockIsKeptInMilliseconds(String clock) {
    assertThat(at(kif(FIRST + clock), 1).time().orElseThrow().toMillis()).isEqualTo(62_000);
  }

  @Test
  void totalsAreComputedPerSideAndPerVariation() {
    GameRecord record =
        kif(
            FIRST + "(59:59/9:9:9)",
            SECOND + "(0:05/)",
            "3 ２六歩(27)(0:02/)",
            "変化：3手",
            "3 １六歩(17)(0:07/)");
    assertThat(written(record))
        .endsWith(
            """
           1 ７六歩(77)   (59:59/00:59:59)
           2 ３四歩(33)   ( 0:05/00:00:05)
           3 ２六歩(27)   ( 0:02/01:00:01)+

        変化：3手
           3 １六歩(17)   ( 0:07/01:00:06)
        """);
  }

  @Test
  void aRecordWithoutClocksIsWrittenWithoutThem() {
    assertThat(written(kif(FIRST))).endsWith(FIRST + "\n");
  }

  @Test
  void commentsBelongToTheStartOrToTheMoveBefore() {
    GameRecord record = kif("*一", "先手：甲", "手数----", "'二", FIRST, "* 三", "*", "&栞");
    assertThat(comment(record, 0)).isEqualTo("一\n二");
    assertThat(comment(record, 1)).isEqualTo(" 三\n");
    assertThat(at(record, 1).bookmarks()).containsExactly("栞");
  }

  @Test
  void evaluationsAreBlacksViewInTheFileAndTheMoversInTheRecord() {
    GameRecord record =
        kif(FIRST, "**評価値=30", SECOND, "**評価値=40", "変化：2手", "2 ８四歩(83)", "**評価値=-5");
    assertThat(record.nodes().flatMap(node -> node.evaluation().stream()).toList())
        .containsExactly(30, -40, 5)
        .inOrder();
    assertThat(written(record)).contains("**評価値=40\n");
    assertThat(written(record)).contains("**評価値=-5\n");
  }

  @Test
  void otherAnalysisLinesAreCommentsThatKeepBothStars() {
    String lines = "**評価値=1\n**評価値=+詰\n**評価値=2\n**読み筋=▲２六歩\n";
    GameRecord record = kif("**評価値=9", FIRST, lines);
    assertThat(comment(record, 0)).isEqualTo("評価値=9");
    assertThat(comment(record, 1)).isEqualTo("評価値=+詰\n評価値=2\n読み筋=▲２六歩");
    assertThat(written(record)).endsWith(lines);
  }

  @Test
  void aCommentNeverTurnsIntoAnEvaluation() {
    assertThat(written(ki2("▲７六歩", "**評価値=5"))).contains("\n*評価値=5\n");
    GameRecord starred = GameRecord.shogi().play("7g7f").comment("*評価値=5").build();
    assertThat(written(starred)).endsWith("\n* *評価値=5\n");
    Laws.assertRoundTrip(starred, Format.KIF);
  }

  @ParameterizedTest
  @CsvSource({
    "投了,RESIGN,BLACK,先手の勝ち",
    "詰み,MATE,BLACK,詰み",
    "切れ負け,TIMEOUT,BLACK,時間切れにより先手の勝ち",
    "反則勝ち,FOUL,WHITE,後手の反則勝ち",
    "反則負け,FOUL,BLACK,後手の反則負け",
    "入玉勝ち,DECLARATION,WHITE,後手の入玉勝ち",
    "不戦勝,DEFAULT,WHITE,後手の不戦勝",
    "不戦敗,DEFAULT,BLACK,後手の不戦敗",
    "千日手,REPETITION,,千日手",
    "持将棋,IMPASSE,,持将棋",
    "最大手数,MAX_MOVES,,最大手数",
    "中断,INTERRUPT,,中断",
    "不詰,NO_MATE,,不詰",
    "トライ,TRY,,"
  })
  void eachEndingWordAndItsSummaryAloneGiveTheResult(
      String word, Kind kind, Color winner, String summary) {
    GameRecord record = kif(FIRST, "2 " + word);
    assertThat(record.ending()).hasValue(Ending.of(kind, winner));
    assertThat(written(record))
        .endsWith("   2 " + word + "\n" + (summary == null ? "" : "まで1手で" + summary + "\n"));
    if (summary != null) {
      assertThat(kif(FIRST, "まで1手で" + summary)).isEqualTo(record);
    }
  }

  @ParameterizedTest
  @CsvSource({"FOUL,BLACK,反則負け", "FOUL,WHITE,反則勝ち", "DEFAULT,BLACK,不戦敗", "DEFAULT,WHITE,不戦勝"})
  void foulsAndDefaultsChooseTheirWordFromWinnerAndMover(Kind kind, Color winner, String word) {
    assertThat(written(GameRecord.shogi().play("7g7f").end(Ending.of(kind, winner)).build()))
        .contains("   2 " + word);
  }

  @ParameterizedTest
  @CsvSource({"MATE,WHITE", "TRY,BLACK", "SCORE,BLACK"})
  void aWinnerThatTheWordCannotExpressIsRefused(Kind kind, Color winner) {
    GameRecord record = GameRecord.shogi().play("7g7f").end(Ending.of(kind, winner)).build();
    assertThrows(WriteException.class, () -> written(record));
  }

  @ParameterizedTest
  @CsvSource({"RESIGN,WHITE", "TIMEOUT,WHITE", "DECLARATION,BLACK"})
  void aWinnerOutOfTurnIsToldByTheSummaryAlone(Kind kind, Color winner) {
    GameRecord record = GameRecord.shogi().play("7g7f").end(Ending.of(kind, winner)).build();
    assertThat(written(record)).contains("(77)\nまで1手で");
    assertThat(kif(written(record)).ending()).isEqualTo(record.ending());
  }

  @Test
  void aResignationWonByTheMoverIsReadWithAWarning() {
    GameRecord record = kif(FIRST, "まで1手で後手の勝ち");
    assertThat(record.ending()).hasValue(Ending.of(Kind.RESIGN, Color.WHITE));
    assertThat(record.warnings()).hasSize(1);
  }

  @Test
  void theEndingLineWinsOverTheSummaryAndTheFirstOverTheSecond() {
    GameRecord record = kif(FIRST, "2 投了", "3 中断", "まで1手で後手の勝ち");
    assertThat(record.ending()).hasValue(Ending.of(Kind.RESIGN, Color.BLACK));
    assertThat(record.warnings().stream().map(Diagnostic::line).toList())
        .containsExactly(3, 4)
        .inOrder();
  }

  @Test
  void anUnknownLastWordIsAnEndingKeptAsWritten() {
    GameRecord record = kif(FIRST, "2 封じ手");
    assertThat(record.ending()).hasValue(Ending.other("封じ手"));
    assertThat(written(record)).contains("   2 封じ手\n");
  }

  @Test
  void aHandicapGameIsSummedUpWithShitateAndUwate() {
    GameRecord record =
        GameRecord.shogi(Handicap.BISHOP.position())
            .set(Field.BLACK, "甲")
            .play("3c3d")
            .resign()
            .build();
    assertThat(written(record)).startsWith("手合割：角落ち\n下手：甲\n");
    assertThat(written(record)).endsWith("まで1手で上手の勝ち\n");
  }

  @Test
  void noEndingAtAllIsNoErrorAndNoResult() {
    assertThat(kif(FIRST).ending()).isEmpty();
  }

  @Test
  void aVariationHangsOnTheLineReadLastAndIsWrittenDepthFirst() {
    String moves =
        """
           1 ７六歩(77)
           2 ３四歩(33)+
           3 ２六歩(27)+

        変化：3手
           3 ６六歩(67)

        変化：2手
           2 ８四歩(83)+
           3 投了+
        まで2手で後手の勝ち

        変化：3手
           3 ６八銀(79)

        変化：2手
           2 ５四歩(53)
        """;
    GameRecord record = kif(moves.replace("+", ""));
    assertThat(lines(record))
        .containsExactly(
            "7g7f 3c3d 2g2f", "7g7f 3c3d 6g6f", "7g7f 8c8d", "7g7f 8c8d 7i6h", "7g7f 5c5d")
        .inOrder();
    assertThat(written(record)).endsWith(moves);
  }

  @Test
  void aMoveThatBreaksARuleIsKeptWithAWarning() {
    GameRecord record = kif("1 ７五歩(77)");
    assertThat(moves(record)).isEqualTo("7g7e");
    assertThat(record.warnings().get(0).message()).contains("does not move that way");
    assertThrows(ReadException.class, () -> Kifu.reader().strict().read("手合割：平手\n1 ７五歩(77)"));
  }

  @Test
  void aGameGoesOnAfterAnInterruption() {
    GameRecord record = kif(FIRST, "*前", "2 中断", "*後", SECOND);
    assertThat(moves(record)).isEqualTo("7g7f 3c3d");
    assertThat(comment(record, 1)).isEqualTo("前\n後");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a:b",
        "a：b",
        "a\nb",
        "変化",
        "先手の持駒",
        "*a",
        "#a",
        "1 ７六歩(77)",
        "まで3手",
        " a",
        "手数＝3",
        "▲７六歩"
      })
  void aKeyThatWouldReadAsSomethingElseIsRefused(String key) {
    assertThrows(WriteException.class, () -> written(GameRecord.shogi().set(key, "値").build()));
  }

  @Test
  void aLineBreakIsRefusedInANameAndSplitsANote() {
    assertThrows(
        WriteException.class,
        () -> written(GameRecord.shogi().set(Field.BLACK, "甲\n" + FIRST).build()));
    GameRecord noted = GameRecord.shogi().set(Field.NOTE, "一\r\n" + FIRST).build();
    assertThat(kif(written(noted)).moves()).isEmpty();
    assertThat(losses(noted, Format.KIF)).containsExactly(Loss.HEADER_LAYOUT);
  }

  @Test
  void fractionsOfSecondsAreReportedAsLost() {
    assertThat(losses(csa("PI", "+", "+7776FU", "T1.5"), Format.KIF))
        .containsExactly(Loss.FRACTIONS_OF_SECONDS);
  }

  @Test
  void aColonAfterTheNumberIsNoPartOfTheMoveOrTheEnding() {
    assertThat(kif("1：７六歩(77)\n2:投了\n")).isEqualTo(kif("1 ７六歩(77)\n2 投了\n"));
  }

  @Test
  void whatIsLeftOfAClockIsNoEnding() {
    assertThrows(ReadException.class, () -> kif("1 ７六歩(77)\n2:00:08)\n"));
  }

  @Test
  void aKeyMayQuoteAMoveThatOnlyKi2WouldPlay() {
    GameRecord record = kif("次の△３四歩：好手\n" + FIRST);
    assertThat(record.info().get("次の△３四歩")).hasValue("好手");
    Laws.assertRoundTrip(record, Format.KIF);
    assertThrows(WriteException.class, () -> Kifu.toBytes(record, Format.KI2));
  }
}
