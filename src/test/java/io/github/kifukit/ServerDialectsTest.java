package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.csa;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.testing.ServerSamples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Results, players and starts as servers and their tools write them. */
class ServerDialectsTest {
  /** Reads a text in which a tilde ends each line. */
  private static GameRecord read(String lines, Format format) {
    return Kifu.read(lines.replace('~', '\n'), format);
  }

  @ParameterizedTest
  @CsvSource({"W+4.25,8.5", "W+0.75,1.5", "W+4.5,4.5", "白胜1.25子,2.5", "W+4.25 points,4.25"})
  void aMarginInStonesIsDoubled(String result, double points) {
    GameRecord game = sgf("(;KM[375]RU[Chinese]RE[" + result + "])");
    assertThat(game.ending()).hasValue(Ending.byPoints(Color.WHITE, points));
    assertThat(Edit.clean().apply(game).info().komi()).hasValue(7.5);
  }

  @Test
  void cleaningWritesTheMarginInPoints() {
    assertThat(Edit.clean().apply(sgf("(;KM[375]RE[W+4.25])")).info().get(Field.RESULT))
        .hasValue("W+8.5");
  }

  @ParameterizedTest
  @CsvSource({
    "White wins by 4.5 points! >> White(58):Black(60),W+4.5",
    "Black loses by 2.5 points,W+2.5",
    "White loses on time!,B+T",
    "Black won by resignation,B+R",
    "Black win by time,B+T"
  })
  void ngfTellsItsResultInWords(String words, String result) {
    GameRecord game =
        read("t~19~w 5K~b 5K~p~0~0~6~20110304~0~" + words + "~1~PMABBQEEQ~", Format.NGF);
    assertThat(game.info().get(Field.RESULT)).hasValue(result);
  }

  @ParameterizedTest
  @CsvSource({
    "SENTE_WIN_TIMEOUT,TIMEOUT,BLACK",
    "SENTE_WIN_TORYO,RESIGN,BLACK",
    "%SENTE_WIN_CHECKMATE,MATE,BLACK",
    "SENTE_WIN_DISCONNECT,OTHER,BLACK",
    "GOTE_WIN_ENTERINGKING,DECLARATION,WHITE",
    "GOTE_WIN_OUTE_SENNICHI,FOUL,WHITE",
    "DRAW_SENNICHI,REPETITION,"
  })
  void shogiWarsNamesTheWinner(String line, Kind kind, Color winner) {
    GameRecord game = csa("PI", "+", "+7776FU", line);
    assertThat(game.ending().map(Ending::kind)).hasValue(kind);
    assertThat(game.winner().orElse(null)).isEqualTo(winner);
    for (Format format : List.of(Format.CSA, Format.KIF)) {
      assertThat(Kifu.read(Kifu.toText(game, format), format).ending()).isEqualTo(game.ending());
    }
  }

  @Test
  void whoLosesTheConnectionLoses() {
    assertThat(kif("1 ７六歩(77)", "2 接続切れ").winner()).hasValue(Color.BLACK);
  }

  @ParameterizedTest
  @CsvSource({"女王", "女流王位", "十七世名人", "竜王・名人", "九段", "女流", "さん"})
  void aSummaryMayGiveATitle(String title) {
    assertThat(ki2("先手：山田花子", "後手：見本乙", "▲７六歩", "まで1手で山田" + title + "の勝ち").winner())
        .hasValue(Color.BLACK);
  }

  @Test
  void newerGibListsItsPlayers() {
    GameRecord game =
        read(
            """
        \\HS
        \\[GAMEINFOSUB=GNAME:rank game,GPLC:server\\]
        \\[WUSERINFO=WID:second,WLV:35,WNICK:\\]
        \\[BUSERINFO=BID:account,BLV:17,BNICK:first\\]
        \\HE
        \\GS
        INI 0 1 0 &4
            REM 0 2 -1 -1 0 1
        \\GE
        """,
            Format.GIB);
    assertThat(game.info().player(Color.BLACK).map(Player::toString)).hasValue("first 1K");
    assertThat(game.info().player(Color.WHITE).map(Player::toString)).hasValue("second 9P");
    assertThat(game.info().event()).hasValue("rank game");
    assertThat(game.warnings()).isEmpty();
  }

  @Test
  void renamingReachesThePlayersOfOldNgf() {
    GameRecord game =
        read(
            "GIt~GIfirst 九段~GIfirstborn 初段~GI~GI~GI20110304~GI19~GI0~GI0~GI6~GI1~PMABBQEEQ~",
            Format.NGF);
    GameRecord renamed = Edit.renamePlayer("first", "other").apply(game);
    assertThat(renamed.info().get("Player1")).hasValue("other 九段");
    assertThat(renamed.info().get("Player2")).hasValue("firstborn 初段");
    assertThat(Edit.removeHeader("black").apply(game).info().get("Player1")).isEmpty();
    assertThat(Edit.setHeader("white", "other").apply(game).info().get("Player2")).isEmpty();
    assertThat(Edit.swapColors().apply(game).info().get("Player1")).isPresent();
  }

  @Test
  void namesBeforeTheVersionBelongToTheGameAfterThem() {
    String text = "V2.2~N+A~PI~+~+7776FU~N+C~N-D~V2.2~PI~+~+2726FU~".replace('~', '\n');
    assertThat(
            Kifu.reader().games(text).stream()
                .map(game -> game.record().info().black().orElse(""))
                .toList())
        .containsExactly("A", "C")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GIB | \\HS~\\HE~\\GS~INI+0+1+0+&4~STO+0+2+1+15+3~\\GE
      NGF | t~19~w 5K~b 5K~p~0~0~6~20110304~0~Draw~3
      CSA | V2.2~PI~+~7g7f~%TORYO
      KI2 | 先手：a~手合割：平手~P-7f P-3d
      SGF | (;GM[1]SZ[19];B(pd);W(dd))
      JKF | {"header":{},"moves":[{},{"mv":"7g7f"}]}
      """)
  void aGameWhoseMovesWereAllSkippedIsRefused(Format format, String text) {
    assertThat(assertThrows(ReadException.class, () -> read(text, format)))
        .hasMessageThat()
        .contains("none of the");
  }

  @Test
  void psnIsRefusedByItsOwnName() {
    assertThat(
            assertThrows(
                ReadException.class,
                () -> read("[Date \"2020\"]~[Sente \"a\"]~1.P7g-7f", Format.KIF)))
        .hasMessageThat()
        .contains("this is PSN");
  }

  @Test
  void aSfenFromALinkHasUnderscores() {
    String link = "4k4/9/4P4/9/9/9/9/9/4K4_b_G2p_1";
    Position position = Position.fromSfen(link.replace('_', ' '));
    assertThat(Position.fromSfen(link)).isEqualTo(position);
    assertThat(read(link, Format.USI).start()).isEqualTo(new Start.Shogi(position));
  }

  @ParameterizedTest
  @CsvSource({"1 ５二玉(51),w", "1 ５八玉(59),b", "△５二玉,w"})
  void theFirstMoveSaysWhoStartsInAHandicapDiagram(String move, String side) {
    StringBuilder text = new StringBuilder("上手の持駒：なし~+---------------------------+~");
    for (char rank : "一二三四五六七八九".toCharArray()) {
      String middle = rank == '一' ? "v玉" : rank == '九' ? " 玉" : " ・";
      text.append("| ・ ・ ・ ・").append(middle).append(" ・ ・ ・ ・|").append(rank).append('~');
    }
    GameRecord game =
        read(
            text + "+---------------------------+~下手の持駒：なし~" + move,
            move.startsWith("1") ? Format.KIF : Format.KI2);
    assertThat(game.start())
        .isEqualTo(new Start.Shogi(Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 " + side + " - 1")));
    assertThat(game.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"QP,B1,text", "NODE,one", "QP,B1,1,2 and so on"})
  void aUgfCommentMayBeginLikeAMove(String line) {
    String sample = ServerSamples.of(Format.UGF);
    for (String text :
        List.of(
            sample.replace("A calm start.", line),
            sample + "[Comment]\n" + line,
            sample + "[Figure]\n.Text,2\n" + line + "\n.EndText")) {
      GameRecord game = Kifu.read(text, Format.UGF);
      assertThat(Kifu.toText(game, Format.SGF)).contains("C[" + line + "]");
      assertThat(game.warnings()).isEmpty();
    }
    for (String text :
        List.of(
            sample.replace("CG,B1,2,12", line),
            sample.replace("NODE,3,1,3,7", line),
            sample + "[Figure]\n.Fig,1\n" + line + "\n.EndFig")) {
      assertThat(Kifu.reader().withFormat(Format.UGF).games(text).iterator().next().isOk())
          .isFalse();
    }
  }
}
