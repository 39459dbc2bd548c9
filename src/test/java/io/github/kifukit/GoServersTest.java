package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.moves;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.testing.ServerSamples;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** GIB, NGF and UGF. */
class GoServersTest {
  private static GameRecord read(Format format, String... changes) {
    return result(format, changes).record();
  }

  /** Reads a format's sample after replacing each text with the one after it. */
  private static ReadResult result(Format format, String... changes) {
    String text = ServerSamples.of(format);
    for (int i = 0; i < changes.length; i += 2) {
      assertThat(text).contains(changes[i]);
      text = text.replace(changes[i], changes[i + 1]);
    }
    return Kifu.reader().withFormat(format).games(text).iterator().next();
  }

  private static String messages(ReadResult result) {
    return result.diagnostics().stream().map(Diagnostic::message).collect(joining("\n"));
  }

  private static String sgf(GameRecord record) {
    return Kifu.toText(record, Format.SGF).replaceAll("(?<=[])])\n", "");
  }

  @Test
  void gibGivesPlayersHandicapPassesAndResult() {
    GameRecord game = read(Format.GIB);
    GameInfo info = game.info();
    assertThat(moves(game)).isEqualTo("W[pp] B[nq] W[] B[qn]");
    assertThat(info.black()).hasValue("견본갑");
    assertThat(info.get(Field.WHITE_RANK)).hasValue("1단");
    assertThat(info.date().orElseThrow().toString()).isEqualTo("2026-04-05");
    assertThat(info.komi()).hasValue(0.5);
    assertThat(info.timeControl()).hasValue(new TimeControl(600, 30, 0, 3, 1));
    assertThat(info.get("GAMEDATE")).hasValue("2026- 4- 5- 9-30- 0");
    assertThat(sgf(game)).containsMatch("RE\\[W\\+3.5].*AB\\[dp]\\[pd]\\[dd];");
    assertThat(game.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2,dp pd", "5,dp pd dd pp jj", "6,dp pd dd pp dj pj", "9,dp pd dd pp dj pj jd jp jj"})
  void handicapStonesStandAsOnTheServers(int count, String points) {
    assertThat(sgf(read(Format.GIB, "INI 0 1 3", "INI 0 1 " + count)))
        .contains("AB[" + points.replace(" ", "][") + "];");
  }

  @ParameterizedTest
  @CsvSource({
    "GIB,GRLT:1,GRLT:0,B+3.5",
    "GIB,GRLT:1,GRLT:3,B+R",
    "GIB,GRLT:1,GRLT:8,W+T",
    "GIB,GRLT:1,GRLT:255,",
    "GIB,'GAMEINFOMAIN=GTIME:600-30-3,GRLT:1,ZIPSU:35','GAMETAG=S0,\tW0,Z120',B+12",
    "NGF,Black wins by  resign!,White wins by 6.5 points!,W+6.5",
    "NGF,Black wins by  resign!,White loses on time!,B+T",
    "NGF,Black wins by  resign!,'',",
    "UGF,'W,C','B,7.50',B+7.5",
    "UGF,'W,C','B,T',B+T",
    "UGF,'W,C','D,',0",
    "UGF,'W,C','P,',"
  })
  void resultsGetTheirUsualSpelling(Format format, String old, String changed, String expected) {
    assertThat(read(format, old, changed).info().get(Field.RESULT).orElse(null))
        .isEqualTo(expected);
  }

  @Test
  void aGibHeaderMayHaveSeveralLinesOrLackItsEnd() {
    assertThat(read(Format.GIB, "COMMENT=", "COMMENT=a\r\nb [c]").info().get(Field.NOTE))
        .hasValue("a\nb [c]");
    ReadResult open = result(Format.GIB, "Sample\\]", "Sample");
    assertThat(open.record()).isEqualTo(read(Format.GIB));
    assertThat(messages(open)).contains("has no \\]");
  }

  @Test
  void ngfAddsTheHalfPointOfAnEvenGame() {
    GameRecord game = read(Format.NGF);
    assertThat(moves(game)).isEqualTo("B[pd] W[] B[dp]");
    assertThat(game.info().white()).hasValue("white");
    assertThat(game.info().get(Field.BLACK_RANK)).hasValue("2D*");
    assertThat(game.info().komi()).hasValue(6.5);
    assertThat(game.info().date().orElseThrow().toString()).isEqualTo("2026-04-05");
    assertThat(game.ending()).hasValue(Ending.of(Ending.Kind.RESIGN, Color.BLACK));
    assertThat(read(Format.NGF, "server\n0\n0\n6", "server\n2\n0\n0").info().komi()).hasValue(0.0);
    assertThat(read(Format.NGF, "Sample game", "").info().white()).hasValue("white");
  }

  @Test
  void theOlderNgfHasCommentsAndTellsItsResultInTheLast() {
    GameRecord game =
        Kifu.read(
            """
            GI练习
            GI甲 初段
            GI乙 五段
            GI
            GI
            GI2026-4-5
            GI13
            GI0
            GI0
            GI6
            GI2
            PMABBEEEE
            PMACWKKKK
            GI2
            ABB[1] 好
            棋[a][EndTxt]
            ACW[2] 白中盘胜[EndTxt]
            """,
            Format.NGF);
    assertThat(sgf(game))
        .containsMatch("(?s)SZ\\[13].*RE\\[W\\+R].*;B\\[dd]C\\[好\n棋\\[a\\\\]];W\\[jj]");
    assertThat(game.info().get("Player2")).hasValue("乙 五段");
    assertThat(game.warnings()).isEmpty();
  }

  @Test
  void ugfGivesTimesAndItsReview() {
    GameRecord game = read(Format.UGF);
    assertThat(moves(game)).isEqualTo("W[gg] B[cc] W[]");
    assertThat(game.root().child(0).time()).hasValue(Duration.ofSeconds(4));
    assertThat(game.root().child(0).comment().orElseThrow().text()).isEqualTo("A calm start.");
    assertThat(sgf(game)).endsWith("(;B[ee]C[The centre is larger.]))");
    assertThat(sgf(game)).contains("AB[cg][gc]");
    assertThat(game.info().timeControl()).hasValue(new TimeControl(600, 0, 0));
    assertThat(game.info().get(Field.BLACK_RANK)).hasValue("5k");
    assertThat(game.warnings()).isEmpty();
    assertThat(moves(read(Format.UGF, "=IGS", "=JPN"))).isEqualTo("W[gc] B[cg] W[]");
  }

  @Test
  void aReviewThatGoesOnAfterTheGameIsAVariation() {
    GameRecord game = read(Format.UGF, "NODE,4,2,10,10", "NODE,4,2,10,10\nNODE,6,1,1,1");
    assertThat(moves(game)).isEqualTo("W[gg] B[cc] W[]");
    assertThat(sgf(game)).contains("(;B[ai])");
  }

  @Test
  void figuresBecomeCommentsLabelsAndVariations() {
    String figures =
        """
        [Figure]
        .Text,2
        a=b
        [Joseki]
        .#,1,1,A
        .EndText
        .Fig,2,1,1,9,9,Diagram,1,0
        CC,B1,0,0
        GC,W1,0,0
        GG,B1,0,0
        DD,B1,1,0
        .Text
        Also good.
        .EndText
        .EndFig
        .Fig,2,1,1,9,9,,2,0
        CC,B1,0,0
        AA,W1,0,0
        .EndFig
        [ReviewNode]""";
    GameRecord game = read(Format.UGF, "[ReviewNode]", figures);
    assertThat(game.warnings()).isEmpty();
    assertThat(game.root().child(0).child(0).comment().orElseThrow().text())
        .isEqualTo("a=b\n[Joseki]");
    assertThat(game.root().child(0).child(2).comment().orElseThrow().text())
        .isEqualTo("Diagram\nAlso good.");
    assertThat(sgf(game)).contains("LB[ai:A]");
    assertThat(sgf(game)).endsWith("(;AE[gc]AB[cg]AW[ai]))");
  }

  @ParameterizedTest
  @CsvSource({
    "GIB,'STO 0 3 1 13 16 ','',true,a move may be missing",
    "GIB,\\GE,'',true,cut short",
    "GIB,SKI,XYZ,false,skipped a line",
    "NGF,PMADBEQQE,'',true,2 of its 3 moves",
    "NGF,PMADBEQQE,ABB[9] a[EndTxt],false,skipped a comment",
    "UGF,'.Comment,5','.Comment,9',false,skipped a comment",
    "UGF,[ReviewNode],[Files],false,skipped the section"
  })
  void whatIsMissingOrSkippedIsReported(
      Format format, String old, String changed, boolean isFaithful, String warning) {
    ReadResult result = result(format, old, changed);
    assertThat(result.isOk()).isTrue();
    assertThat(messages(result)).contains(warning);
    assertThat(result.isFaithful()).isEqualTo(isFaithful);
  }

  @ParameterizedTest
  @CsvSource({
    "GIB,13 16,13,14,cannot read this line",
    "GIB,13 16,13 19,14,off the board",
    "GIB,3 1 13,3 7 13,14,colour",
    "GIB,1 3 &4,1 10 &4,12,handicap of 10",
    "GIB,\\GS,'',1,no game here",
    "NGF,PMACWAAAA,PMAC?AAAA,14,cannot read this move",
    "NGF,PMADB,PMABB,15,second game",
    "NGF,19,large,1,twelve headers",
    "UGF,'CG,B1','C,B1',17,cannot read this move",
    "UGF,Size=9,Size=99,1,no size",
    "UGF,Rule=JPN,'Crypt=1,x',1,encrypted"
  })
  void aBadFileIsRefusedAtItsLine(
      Format format, String old, String changed, int line, String error) {
    ReadResult result = result(format, old, changed);
    assertThat(result.isOk()).isFalse();
    assertThat(result.diagnostics().get(0).line()).isEqualTo(line);
    assertThat(result.diagnostics().get(0).message()).contains(error);
  }

  @ParameterizedTest
  @CsvSource({"GIB,x-windows-949", "NGF,GBK", "UGF,windows-31j"})
  void lineEndsBlanksAndEncodingsChangeNothing(Format format, Charset legacy) {
    String text = ServerSamples.of(format);
    for (String end : List.of("\r\n", "\r", "\r\r\n", " \t\n")) {
      String changed = "\n" + text.replace("\n", end).stripTrailing();
      for (Charset charset : List.of(UTF_8, legacy, Charset.forName("UTF-16"))) {
        // No name and no format: the content decides.
        ReadResult result = Kifu.reader().games(changed.getBytes(charset)).iterator().next();
        assertWithMessage("%s in %s", end.chars().boxed().toList(), charset)
            .that(result.record())
            .isEqualTo(read(format));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GIB", "UGF"})
  void filesThatWereJoinedGiveTheirGames(Format format) {
    assertThat(
            Kifu.reader().games(ServerSamples.of(format).repeat(2)).stream()
                .map(ReadResult::record)
                .toList())
        .containsExactly(read(format), read(format));
  }

  @ParameterizedTest
  @EnumSource(names = {"GIB", "NGF", "UGF"})
  void theyConvertToSgfWholeAndAreNeverWritten(Format format) {
    GameRecord game = read(format);
    assertThat(Kifu.read(Kifu.toText(game, Format.SGF), Format.SGF)).isEqualTo(game);
    assertThat(assertThrows(IllegalArgumentException.class, () -> Kifu.writer(format)))
        .hasMessageThat()
        .contains("can only be read");
  }

  @ParameterizedTest
  @CsvSource({
    "Lee Sedol,Lee Sedol,",
    "Lee Sedol 9DP,Lee Sedol,9DP",
    "갑 3급,갑,3급",
    "ace    NR,ace,NR"
  })
  void anNgfPlayerMayHaveNoRank(String line, String name, String rank) {
    GameInfo info = read(Format.NGF, "white       3D*", line).info();
    assertThat(info.white()).hasValue(name);
    assertThat(info.get(Field.WHITE_RANK).orElse(null)).isEqualTo(rank);
  }
}
