package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What convert changes on the way, and how it names its outputs. */
class EditsTest extends CommandFixture {
  private GameRecord converted(String text, String options, Format format) {
    stdin = text;
    assertThat(kifu("convert - " + options)).isEqualTo(0);
    return Kifu.read(out, format);
  }

  private void assertBecomes(String sgf, String options, String expected) {
    assertThat(Kifu.toText(converted(sgf, options, Format.SGF), Format.SGF))
        .isEqualTo(Kifu.toText(Kifu.read(expected, Format.SGF), Format.SGF));
  }

  @Test
  void aHeaderGoesByItsMeaningOrByItsKeyInAnyFormat() {
    GameRecord game =
        converted(
            "棋戦：旧\n場所：東京\n掲載：朝刊\n1 ７六歩(77)\n",
            "--set EV=新 --set date=2020/07/05 --set 記録係=a=b --remove site --remove 掲載",
            Format.KIF);
    assertThat(out).contains("棋戦：新\n");
    assertThat(out).contains("開始日時：2020/07/05\n");
    assertThat(game.info().get("記録係")).hasValue("a=b");
    assertThat(out).doesNotContainMatch("旧|場所|掲載");
  }

  @Test
  void theTextOfAHeaderStaysText() {
    GameRecord game =
        converted("(;B[pd])", "--set event=x];W[dd --set W=dd --set AB=aa", Format.SGF);
    assertThat(game.info().event()).hasValue("x];W[dd");
    assertThat(game.moves().toString()).isEqualTo("[B[pd]]");
    assertThat(game.root().setup().black()).isEmpty();
  }

  @Test
  void aPlayerIsRenamedOnEitherSideAndInPlace() throws IOException {
    put("a.sgf", "(;PB[Ann]PW[Anne];B[pd])");
    put("b.sgf", "(;PB[Bob]PW[Ann];B[pd])");
    assertThat(kifu("convert ~ --rename Ann=Amy -o ~ --force")).isEqualTo(0);
    assertThat(get("a.sgf")).containsMatch("PB\\[Amy]\\s*PW\\[Anne]");
    assertThat(get("b.sgf")).containsMatch("PB\\[Bob]\\s*PW\\[Amy]");
  }

  @Test
  void renamingKeepsARankOrARatingBesideTheName() {
    GameRecord game =
        converted(
            "先手：見本甲 二段\n後手：sample(1019)\n1 ７六歩(77)\n",
            "--rename 見本甲=$乙 --rename sample=x",
            Format.KIF);
    assertThat(game.info().black()).hasValue("$乙 二段");
    assertThat(game.info().white()).hasValue("x(1019)");
  }

  @ParameterizedTest
  @CsvSource({
    "comments, (;AB[aa];B[pd]BL[30]TR[pd]SBKV[46.5](;W[dd]LB[dd:A])(;W[dp]))",
    "analysis, (;AB[aa]C[a];B[pd]BL[30]TR[pd]BM[1](;W[dd]LB[dd:A])(;W[dp]C[b]))",
    "clocks,   (;AB[aa]C[a];B[pd]TR[pd]BM[1]SBKV[46.5](;W[dd]LB[dd:A])(;W[dp]C[b]))",
    "markup,   (;AB[aa]C[a];B[pd]BL[30]BM[1]SBKV[46.5](;W[dd])(;W[dp]C[b]))",
    "'variations,comments,analysis,clocks,markup', (;AB[aa];B[pd];W[dd])"
  })
  void eachPartOfAGoGameIsStrippedAlone(String parts, String expected) {
    assertBecomes(
        "(;AB[aa]C[a];B[pd]BL[30]TR[pd]BM[1]SBKV[46.5](;W[dd]LB[dd:A])(;W[dp]C[b]))",
        "--strip " + parts,
        expected);
  }

  @Test
  void commentsAndAnalysisOfShogiAreStrippedApart() {
    String kif = "1 ７六歩(77) ( 0:01/00:00:01)\n*良い手\n**解析 0 評価値 97 読み筋 △８四歩(83)\n&栞\n";
    converted(kif, "--strip comments", Format.KIF);
    assertThat(out).endsWith("00:00:01)\n**解析 0 評価値 97 読み筋 △８四歩(83)\n");
    converted(kif, "--strip analysis,clocks", Format.KIF);
    assertThat(out).endsWith("７六歩(77)\n*良い手\n&栞\n");
  }

  @Test
  void theNotesOfACsaFileAreCommentsToo() {
    converted("'private\nPI\n+\n+7776FU\n'aside\n", "--strip comments", Format.CSA);
    assertThat(out).doesNotContainMatch("private|aside");
  }

  @Test
  void turningMovesEveryPoint() {
    assertBecomes(
        "(;SZ[5:3]AB[aa:bb];B[ea]LB[ea:ab]AR[aa:ba]MK[☆aa,△ec](;W[]C[aa])(;W[cb]TR[zz]VW[]))",
        "--rotate 90",
        "(;SZ[3:5]AB[ba:cb];B[ce]LB[ce:ab]AR[ca:cb]MK[☆ca,△ae](;W[]C[aa])(;W[bc]TR[zz]VW[]))");
    assertBecomes("(;B[pd];W[tt])", "--mirror", "(;B[dd];W[tt])");
    assertBecomes("(;B[pd]SE[aa]LO[ab])", "--mirror", "(;B[dd]SE[sa]LO[sb])");
  }

  @Test
  void analysisIsTurnedAndSwappedButReplacesNoInput() throws IOException {
    String sgf = "(;SBKV[40];B[pd]LZ[0.7.4 46.5 1.2k\nmove D4 visits 800 winrate 5350 pv D4 Q4])";
    Analysis before = Kifu.read(sgf, Format.SGF).cursor().toEnd().analysis().get(0);
    GameRecord game = converted(sgf, "--mirror --swap-colors", Format.SGF);
    Analysis after = game.cursor().toEnd().analysis().get(0);
    assertThat(after.line().toString()).isEqualTo("[B[pp], W[dp]]");
    assertThat(after.winRate().get()).isWithin(1e-9).of(1 - before.winRate().get());
    assertThat(game.cursor().analysis().get(0).winRate()).hasValue(0.6);
    assertThat(out).doesNotContain("LZ[");
    assertBecomes(sgf, "--strip analysis", "(;;B[pd])");
    put("a.sgf", sgf);
    assertThat(kifu("convert ~a.sgf --mirror -o ~a.sgf --force")).isEqualTo(1);
  }

  @Test
  void anEnginesLinesAreAnalysisEvenWithOneStar() {
    String kif = "1 ７六歩(77)\n*#形勢[80]△８四歩\n*良い手\n";
    assertThat(
            converted(kif, "--strip comments", Format.KIF)
                .cursor()
                .toEnd()
                .analysis()
                .get(0)
                .score())
        .hasValue(80);
    assertThat(out).doesNotContain("良い手");
    converted(kif, "--strip analysis", Format.KIF);
    assertThat(out).endsWith("７六歩(77)\n*良い手\n");
  }

  @Test
  void fourTurnsOrTwoSwapsChangeNothing() throws IOException {
    GameRecord original = Kifu.read(Path.of("testdata/ko-fight.sgf"));
    GameRecord game = original;
    for (int i = 0; i < 4; i++) {
      assertThat(game.equals(original)).isEqualTo(i == 0);
      game = converted(Kifu.toText(game, Format.SGF), "--rotate 90 --swap-colors", Format.SGF);
    }
    assertThat(game).isEqualTo(original);
  }

  @Test
  void swappingColoursKeepsWhoWonAndWhoGotTheKomi() {
    assertBecomes(
        "(;PB[Ann]BR[3d]PW[Bob]KM[6.5]RE[W+2.5]AB[aa]PL[W];W[pd]WL[30]V[-2]GB[1];B[]TB[bb])",
        "--swap-colors",
        "(;PW[Ann]WR[3d]PB[Bob]KM[-6.5]RE[B+2.5]AW[aa]PL[B];B[pd]BL[30]V[2]GW[1];W[]TW[bb])");
    assertThat(converted("(;RE[黑中盘胜];B[pd])", "--swap-colors", Format.SGF).winner())
        .hasValue(Color.WHITE);
    assertBecomes("(;RE[黒2目半勝ち];B[pd])", "--swap-colors", "(;RE[W+2.5];W[pd])");
    assertBecomes("(;KM[6目半];B[pd])", "--swap-colors", "(;KM[-6.5];W[pd])");
    assertBecomes("(;KM[黑贴五目半];B[pd])", "--swap-colors", "(;KM[-5.5];W[pd])");
    assertBecomes("(;AB[aa])", "--swap-colors", "(;AW[aa]PL[W])");
    stdin = "startpos moves 7g7f";
    assertThat(kifu("convert - --mirror")).isEqualTo(1);
    assertThat(err).contains("only a game of Go");
  }

  @Test
  void oneGameIsTakenWhateverTheOthersAre() throws IOException {
    String games = "startpos moves 5e5d\nstartpos moves 2g2f\nstartpos moves 7g7f\n";
    put("a.usi", games);
    assertThat(kifu("convert ~a.usi --game 2 -o ~b.kifu")).isEqualTo(0);
    assertThat(get("b.kifu")).contains("２六歩");
    assertThat(kifu("convert ~a.usi --game 4")).isEqualTo(1);
    assertThat(err).contains("there is no game 4; it has 3");
    assertThat(kifu("convert ~a.usi --game 2 -o ~a.usi --force")).isEqualTo(1);
    assertThat(get("a.usi")).isEqualTo(games);
  }

  @Test
  void splittingGivesEachGameAFile() throws IOException {
    put("in/x/a.sgf", "(;B[aa])(;B[bb])");
    put("in/b.sgf", "(;B[cc])");
    assertThat(kifu("convert ~in --split -o ~out")).isEqualTo(0);
    assertThat(files("out")).containsExactly("x/a-1.sgf", "x/a-2.sgf", "b.sgf");
  }

  @Test
  void namesStayInsideTheFolderAndAreNeverShared() throws IOException {
    String same = "(;PB[Ann]DT[2020-07-05];B[aa])";
    put(
        "a.sgf",
        same
            + same
            + same
            + "(;PB[../../x])(;PB[..])(;PB[/etc\\\\a:\u001b$1])(;PB[nul])(;PB["
            + "棋".repeat(300)
            + "])");
    assertThat(kifu("convert ~a.sgf --name {year}/{black} -o ~out")).isEqualTo(0);
    assertThat(files(""))
        .containsExactly(
            "a.sgf",
            "out/2020/Ann.sgf",
            "out/2020/Ann (2).sgf",
            "out/2020/Ann (3).sgf",
            "out/unknown/_._.._x.sgf",
            "out/unknown/__.sgf",
            "out/unknown/_etc_a__$1.sgf",
            "out/unknown/nul_.sgf",
            "out/unknown/" + "棋".repeat(73) + ".sgf");
  }

  @Test
  void neitherAStrippedGameNorAPartReplacesAnInput() throws IOException {
    String games = "(;PB[a]C[note];B[aa])(;PB[b];B[bb])";
    put("a.sgf", games);
    assertThat(kifu("convert ~a.sgf --strip comments -o ~a.sgf --force")).isEqualTo(1);
    assertThat(kifu("convert ~a.sgf --remove PB -o ~a.sgf --force")).isEqualTo(1);
    assertThat(kifu("convert ~a.sgf --name {black} -o ~ --force")).isEqualTo(1);
    assertThat(get("a.sgf")).isEqualTo(games);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--set SZ=9",
        "--set x",
        "--strip moves",
        "--rotate 45",
        "--game 0",
        "--split",
        "--name {x} -o ~o",
        "--name ../{game} -o ~o",
        "--split -o ~a.sgf"
      })
  void aBadEditIsWrongUsage(String options) {
    assertThat(kifu("convert - " + options)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "markup, RG[aa]SC[bb]SE[cc]LO[dd]ST[ee]MK[☆ff]",
    "analysis, V[1]EL[2]EX[aa]",
    "comments, CH[1]SI[1]",
    "clocks, 'TL[1,0]OB[2]'"
  })
  void theIdsOfOldVersionsAndOfSekiyouAreStrippedToo(String part, String properties) {
    assertBecomes(
        "(;FF[4]" + properties + ";B[pd]" + properties + "XY[z])",
        "--strip " + part,
        "(;FF[4];B[pd]XY[z])");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--rename Ann=Amy", "--remove black", "--set black=Amy"})
  void noOtherHeaderKeepsTheOldName(String edit) {
    String ugf =
        """
        [Header]
        Size=19
        PlayerB=Ann,5k,,a@example.org
        PlayerW=Bob,4k,,b@example.org
        [Data]
        QP,B1,1,0
        """;
    converted(ugf, "--from ugf --to sgf", Format.SGF);
    String sgf = out;
    assertThat(sgf).contains("a@example.org");
    converted(sgf, edit, Format.SGF);
    assertThat(out).doesNotContainMatch("Ann|a@example");
    assertThat(out).contains("b@example.org");
    converted(sgf, "--swap-colors --rename Ann=Amy", Format.SGF);
    assertThat(out).doesNotContainMatch("Ann|a@example");
    String gib =
        """
        \\HS
        \\[GAMEBLACKNAME=Ann (4D)\\]
        \\[GAMEBLACKNICK=Ann\\]
        \\[BUSERINFO=BID:ann1\\]
        \\[GAMETAG=S0,M:ann1\\]
        \\HE
        \\GS
        STO 0 2 1 15 3
        \\GE
        """;
    converted(gib, "--from gib --to sgf " + edit, Format.SGF);
    assertThat(out).doesNotContainMatch("Ann|ann1");
    converted("先手：Ann\n先手省略名：An\n1 ７六歩(77)\n", "--to sgf " + edit, Format.SGF);
    assertThat(out).doesNotContain("An");
  }
}
