package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.csa;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.losses;
import static io.github.kifukit.testing.Records.moves;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.testing.Records;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CSA, JKF and USI. */
class EngineFormatsTest {
  private static GameRecord jkf(String json) {
    return Kifu.read(json.replace('\'', '"'), Format.JKF);
  }

  @Test
  void csaNamesThePieceAfterTheMoveAndJoinsStatementsWithCommas() {
    GameRecord record =
        csa(
            "V2.2",
            "N+a, b",
            "PI",
            "+",
            "+7776FU,T3,-3334FU",
            "+8822UM",
            "T1.25",
            "-3122GI",
            "+0055KA");
    assertThat(moves(record)).isEqualTo("7g7f 3c3d 8h2b+ 3a2b B*5e");
    assertThat(record.info().black()).hasValue("a, b");
    assertThat(at(record, 3).time().orElseThrow().toMillis()).isEqualTo(1250);
  }

  @Test
  void csaStartsFromRemovalsOrPlacementsWithTheRestInHand() {
    assertThat(csa("PI82HI22KA", "-").cursor().shogiPosition())
        .isEqualTo(Handicap.TWO_PIECES.position());
    assertThat(csa("P-51OU", "P+53TO00KI", "P-00AL", "+").cursor().shogiPosition().toSfen())
        .isEqualTo("4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
  }

  @ParameterizedTest
  @CsvSource({
    "TORYO,RESIGN,WHITE",
    "TSUMI,MATE,WHITE",
    "TIME_UP,TIMEOUT,WHITE",
    "ILLEGAL_MOVE,FOUL,WHITE",
    "+ILLEGAL_ACTION,FOUL,WHITE",
    "-ILLEGAL_ACTION,FOUL,BLACK",
    "KACHI,DECLARATION,BLACK",
    "CHUDAN,INTERRUPT,",
    "SENNICHITE,REPETITION,",
    "JISHOGI,IMPASSE,",
    "HIKIWAKE,DRAW,",
    "FUZUMI,NO_MATE,",
    "MAX_MOVES,MAX_MOVES,",
    "ERROR,OTHER,"
  })
  void csaEndingsSurviveEveryFormatThatHasEndings(String word, Kind kind, Color winner) {
    GameRecord record = csa("PI", "+", "%" + word);
    assertThat(record.ending().orElseThrow().kind()).isEqualTo(kind);
    assertThat(record.ending().orElseThrow().winner().orElse(null)).isEqualTo(winner);
    for (Format format : EnumSet.range(Format.KIF, Format.JKF)) {
      assertThat(Kifu.read(Kifu.toText(record, format), format).ending())
          .isEqualTo(record.ending());
    }
  }

  @Test
  void csaEvaluationsAreInBlacksViewAndKeepTheirLine() {
    GameRecord record =
        csa("PI", "+", "+7776FU", "'** 30", "-3334FU", "'** 40 +2726FU #99", "'*text");
    assertThat(at(record, 1).evaluation()).hasValue(30);
    assertThat(at(record, 2).evaluation()).hasValue(-40);
    assertThat(Kifu.toText(record, Format.CSA))
        .endsWith("+7776FU\n'** 30\n-3334FU\n'** 40 +2726FU #99\n'*text\n");
  }

  @ParameterizedTest
  @CsvSource({
    "持ち時間：15分+30秒,V2.2,$TIME_LIMIT:00:15+30",
    "持ち時間：10分加算5秒,V3.0,$TIME:600+0+5",
    "先手持ち時間：10分,V3.0,$TIME+:600+0+0",
    "最大手数：256,V3.0,$MAX_MOVES:256",
    "棋戦：a,V2.2,$EVENT:a",
    "備考：a\\n,V3.0,$NOTE:a\\\\n"
  })
  void csaIsV3OnlyWhenTheRecordNeedsIt(String header, String version, String line) {
    assertThat(Kifu.toText(kif(header), Format.CSA))
        .isEqualTo("'CSA encoding=UTF-8\n" + version + "\n" + line + "\nPI\n+\n");
  }

  @Test
  void jkfStaysAsciiInAnEncodingThatItCannotDeclare() {
    GameRecord record = kif("先手：羽生");
    byte[] bytes = Kifu.writer(Format.JKF).withEncoding(Charset.forName("EUC-JP")).toBytes(record);
    assertThat(new String(bytes, StandardCharsets.US_ASCII)).contains("\\u7FBD\\u751F");
    assertThat(Kifu.read(bytes, Format.JKF).info().black()).hasValue("羽生");
  }

  @Test
  void csaReportsWhatItLacksAndRefusesAnotherResult() {
    assertThat(losses(kif("1 ７六歩(77)", "&a", "2 封じ手", "変化：1手", "1 ２六歩(27)"), Format.CSA))
        .containsExactly(Loss.VARIATIONS, Loss.BOOKMARKS, Loss.ENDING);
    assertThrows(WriteException.class, () -> Kifu.toText(kif("1 不戦勝"), Format.CSA));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PI\n+\n+7776FU\n/\nPI\n+\n+5554FU\n/\nPI\n+\n+2726FU\nV2.2\nPI\n+\n/\n",
        "position startpos moves 7g7f\nposition startpos moves 5e5d\n\nstartpos moves 2g2f\nlnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
      })
  void severalGamesStreamPastABadOne(String text) {
    assertThat(Records.movesOfEachGame(text)).containsExactly("7g7f", "bad", "2g2f", "").inOrder();
  }

  @Test
  void usiKeepsTheMoveNumberAndOnlyALogsLastWord() {
    String line = "position sfen 4k4/9/9/9/9/9/9/9/4K4 w b 42 moves B*5e resign\n";
    assertThat(Kifu.toText(Kifu.read(line, Format.USI), Format.USI)).isEqualTo(line);
    GameRecord resigned = kif("先手：甲", "1 ７六歩(77)", "2 投了");
    assertThat(Kifu.toText(resigned, Format.USI)).isEqualTo("position startpos moves 7g7f\n");
    assertThat(losses(resigned, Format.USI)).containsExactly(Loss.HEADERS, Loss.ENDING);
  }

  @Test
  void jkfKeysComeInAnyOrderAndForksNest() {
    GameRecord record =
        jkf(
            """
        {'moves':[{'comments':['a','&b']},
          {'forks':[[{'move':{'from':{'x':8,'y':3},'to':{'x':8,'y':4}},'forks':[[{'special':'TORYO'}]]}]],
           'time':{'now':{'h':1,'m':2,'s':3}},'move':{'from':{'x':3,'y':3},'to':{'x':3,'y':4}}},
          {'move':{'to':{'x':5,'y':8},'piece':'KI','relative':'R'}}],
         'initial':{'preset':'KA'},'header':{'下手':'甲'}}""");
    assertThat(lines(record)).containsExactly("3c3d 4i5h", "8c8d", "").inOrder();
    assertThat(at(record, 1).time().orElseThrow().toMillis()).isEqualTo(3_723_000);
    assertThat(record.root().bookmarks()).containsExactly("b");
    assertThat(record.info().black()).hasValue("甲");
  }

  @Test
  void jkfReportsARepeatedKey() {
    assertThat(losses(kif("掲載：一", "掲載：二"), Format.JKF)).containsExactly(Loss.HEADERS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'moves':[{}],'moves':[{}]}",
        "{'moves':[{},{'move':{'to':{'x':7,'y':6},'piece':'FU','to':{'x':2,'y':6}}}]}",
        "{'moves':[{},{'move':{'to':{'x':7,'y':6,'x':2},'piece':'FU'}}]}",
        "{'moves':[{},{'move':{'promote':false,'promote':true}}]}",
        "{'initial':{'preset':'KY'},'initial':{'preset':'HI'},'moves':[{}]}",
        "{'initial':{'preset':'KY','preset':'HI'},'moves':[{}]}",
        "{'moves':[{},{'special':'TORYO','special':'CHUDAN'}]}",
        "{'moves':[{},{'move':{'to':{'x':7,'y':6},'piece':'FU'},'move':{'to':{'x':2,'y':6}}}]}"
      })
  void jkfRefusesARepeatedKeyThatLeavesTheGameInDoubt(String json) {
    assertThat(assertThrows(RuntimeException.class, () -> jkf(json)))
        .hasMessageThat()
        .contains("stands twice");
  }

  @Test
  void jkfJoinsRepeatedCommentsAndWarnsOfARepeatedHeaderOrTime() {
    GameRecord game =
        jkf(
            "{'header':{'先手':'a','先手':'b'},'moves':[{'comments':['c'],'comments':['d']},"
                + "{'special':'TORYO','time':{'now':{'s':1,'s':3},'now':{'s':4}},'time':{'now':{'s':2}}}]}");
    assertThat(game.root().comment().orElseThrow().text()).isEqualTo("c\nd");
    assertThat(game.info().black()).hasValue("a");
    assertThat(game.root().child(0).time().orElseThrow().toSeconds()).isEqualTo(1);
    assertThat(game.warnings().stream().filter(each -> each.message().contains("second")).count())
        .isEqualTo(4);
  }

  @Test
  void jkfWarnsOfASpecialBesideAMove() {
    GameRecord game =
        jkf("{'moves':[{},{'move':{'from':{'x':7,'y':7},'to':{'x':7,'y':6}},'special':'TORYO'}]}");
    assertThat(game.moves()).hasSize(1);
    assertThat(game.warnings().get(0).message()).contains("skipped the special");
  }
}
