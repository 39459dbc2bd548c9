package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.game.Analysis.EMPTY;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.sgf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Analysis.Mate;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What engines found, as each program writes it. */
class AnalysisTest {
  private static final String FIRST = "1 ７六歩(77)";
  private static final List<Move> LINE = after("7g7f", "3c3d", "8h2b+", "3a2b");

  /** Returns the moves after the first. */
  private static List<Move> after(String... moves) {
    return GameRecord.shogi().play(moves).build().moves().subList(1, moves.length);
  }

  private static List<Analysis> at(GameRecord record, int ply) {
    return record.cursor().toPly(ply).analysis();
  }

  private static GameRecord csa(String moves) {
    return Kifu.read("PI\n+\n" + moves + "\n", Format.CSA);
  }

  private static GameRecord via(Format format, GameRecord record) {
    return Kifu.read(Kifu.toText(record, format), format);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "**解析 0 △ 候補1 時間 00:03.8 評価値 -97 読み筋 △３四歩(33) ▲２二角成(88) △同　銀(31) ",
        "**対局 評価値 -97↓ 読み筋 ▲７六歩(77) △３四歩(33) ▲２二角成(88) △同　銀(31) ▲投了",
        "**候補手 0 評価値 -97 読み筋 ▲７六歩(77) △３四歩(33) ▲２二角成(88) △同　銀(31)",
        "*互角\n**評価値=-97\n**読み筋=☖３四歩☗２二角成☖同　銀",
        "*#評価値=-97\n*#読み筋=△３四歩▲２二角成△同　銀▲５五玉△８四歩",
        "*#形勢[-97]△３四歩▲２二角成△同銀\n*#推奨手[30]▲２六歩",
        "*#指し手[-97]▲７六歩△３四歩▲２二角成△同銀",
        "*<analyze>-97 △３四歩 ▲２二角成 △同銀 ▲パス △８四歩</analyze>",
        "** -97 -3334FU +8822UM -3122GI",
        "** -97 3c3d 8h2b+ 3a2b"
      })
  void eachProgramsSpellingGivesTheSameSearch(String comment) {
    GameRecord record = kif(FIRST, comment);
    assertThat(at(record, 1)).containsExactly(EMPTY.withScore(-97).withLine(LINE));
    GameRecord fromAWebPage = kif(FIRST, comment.replace(' ', '\u00A0'));
    assertThat(at(fromAWebPage, 1)).isEqualTo(at(record, 1));
    assertThat(via(Format.KIF, record)).isEqualTo(record);
    for (Format format : List.of(Format.CSA, Format.JKF, Format.SGF, Format.KI2)) {
      assertThat(at(via(format, record), 1)).isEqualTo(at(record, 1));
    }
  }

  @Test
  void reportsNameTheirEnginesAndComeBestFirst() {
    GameRecord record =
        kif(
            "**Engines 0 見本 1.0",
            FIRST,
            "**解析 0 候補1 深さ 17/20 ノード数 843739 評価値 +詰 6 読み筋",
            "** Engine other one Version 2 候補2 評価値 -詰",
            "**候補手 0 評価値 50 読み筋 ▲２六歩(27)");
    assertThat(at(record, 1))
        .containsExactly(
            EMPTY
                .withMate(Mate.in(6, Color.BLACK))
                .withDepth(17)
                .withNodes(843739)
                .withEngine("見本 1.0"),
            EMPTY.withMate(new Mate(Color.WHITE, Optional.empty())).withEngine("other one"))
        .inOrder();
  }

  @Test
  void aPlayersSearchAndLaterAnalysisAreTwo() {
    assertThat(at(kif(FIRST, "**評価値=5", "**深さ=3", "*#詰み=後手勝ち:8手", "*#深さ=9"), 1))
        .containsExactly(
            EMPTY.withScore(5).withDepth(3), EMPTY.withMate(Mate.in(8, Color.WHITE)).withDepth(9))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"*評価値=5", "* *評価値=5", "**解析してみた", "** 3 ideas", "**候補手　同歩", "*#1"})
  void whatPeopleWriteIsNoAnalysis(String comment) {
    assertThat(at(kif(FIRST, comment), 1)).isEmpty();
  }

  @Test
  void ki2HasTheScoreInTheMoversViewUnlessShogiHomeWroteIt() {
    assertThat(at(ki2("▲７六歩 △３四歩", "**評価値=40"), 2)).containsExactly(EMPTY.withScore(-40));
    assertThat(at(ki2("▲７六歩 △３四歩", "*互角", "**評価値=40"), 2)).containsExactly(EMPTY.withScore(40));
  }

  @Test
  void eachFormatGetsTheSpellingThatItsProgramsRead() {
    GameRecord record = csa("+7776FU\n'** 30 -3334FU #1234\n'*note");
    assertThat(Kifu.toText(record, Format.KIF))
        .contains("**評価値=30\n**読み筋=△３四歩\n**ノード数=1234\n*note\n");
    assertThat(via(Format.CSA, via(Format.KIF, record))).isEqualTo(record);
  }

  @ParameterizedTest
  @CsvSource({
    "-3334FU +7675FU -2255KA +5938OU -8384FU, △３四歩▲７五歩△５五角▲３八玉(59)△８四歩",
    "-3334FU +8822UM -3122GI +7675TO -8384FU, △３四歩▲２二角成△同　銀▲７五歩成△８四歩"
  })
  void aRewrittenLineKeepsTheMovesPastAnIllegalOne(String csa, String japanese) {
    GameRecord record = csa("+7776FU\n'** 30 " + csa);
    assertThat(at(record, 1).get(0).line()).hasSize(3);
    assertThat(Kifu.toText(record, Format.KIF)).contains("**読み筋=" + japanese + "\n");
    assertThat(at(via(Format.KIF, record), 1)).isEqualTo(at(record, 1));
    assertThat(via(Format.CSA, via(Format.KIF, record))).isEqualTo(record);
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA", "JKF", "SGF"})
  void eachScoreStaysWithItsPositionInEveryFormat(Format format) {
    GameRecord record =
        kif(
            FIRST,
            "**解析 0 候補1 時間 00:01.0 評価値 10",
            "**解析 0 候補2 評価値 15",
            "2 ３四歩(33)",
            "*#形勢[20]▲２六歩",
            "3 ２六歩(27)",
            "4 ８四歩(83)",
            "**対局 評価値 40",
            "**解析 評価値 50",
            "5 ２五歩(26)");
    for (GameRecord each : List.of(via(format, record), via(Format.KIF, via(format, record)))) {
      assertThat(each.scoresBeforeMoves().stream().map(search -> search.score().orElse(0)).toList())
          .containsExactly(0, 10, 20, 40, 50)
          .inOrder();
    }
  }

  @Test
  void theMoversSecondLineDoesNotPassForTheVerdictOnTheNextPosition() {
    GameRecord record = csa("+7776FU\n'** 30 -3334FU\n'** -90 -8384FU\n-3334FU");
    assertThat(via(Format.KIF, record).searchesBeforeMoves())
        .isEqualTo(record.searchesBeforeMoves());
    assertThat(via(Format.CSA, via(Format.KIF, record))).isEqualTo(record);
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA", "JKF", "SGF"})
  void searchesThatAreSetSurviveEveryFormat(Format format) {
    List<Analysis> searches =
        List.of(
            EMPTY.withMate(Mate.in(3, Color.WHITE)).withLine(LINE).withEngine("a 1"),
            EMPTY.withScore(12).withDepth(4).withNodes(99).withWinRate(0.465).withLine(LINE),
            EMPTY.withScore(12).withEngine("b"));
    List<Analysis> second = List.of(EMPTY.withScore(-7).withDepth(2));
    GameRecord record =
        GameRecord.shogi()
            .analysis(second)
            .play("7g7f")
            .analysis(searches)
            .comment("text")
            .play("3c3d")
            .analysis(second)
            .build();
    for (GameRecord each : List.of(record, via(format, record))) {
      assertThat(at(each, 0)).isEqualTo(second);
      assertThat(at(each, 1)).isEqualTo(searches);
      assertThat(at(each, 2)).isEqualTo(second);
    }
  }

  @Test
  void settingLeavesNothingOfTheOldSearch() {
    GameRecord record = csa("+7776FU\n'** 30 -3334FU #1234\n'*note");
    List<Analysis> other = List.of(EMPTY.withScore(5).withLine(after("7g7f", "8c8d")));
    assertThat(Kifu.toText(record.edit().toEnd().analysis(other).build(), Format.CSA))
        .endsWith("+7776FU\n'** 5 -8384FU\n'*note\n");
    assertThat(Kifu.toText(record.edit().toEnd().evaluation(5).build(), Format.CSA))
        .endsWith("+7776FU\n'** 5\n'*note\n");
    assertThat(record.edit().toEnd().analysis(List.of()).build()).isEqualTo(csa("+7776FU\n'*note"));
    assertThrows(IllegalArgumentException.class, () -> record.edit().analysis(other));
  }

  @Test
  void anEnginesNameStaysText() {
    GameRecord record =
        GameRecord.shogi().analysis(List.of(EMPTY.withDepth(1).withEngine("a\n評価値=9"))).build();
    assertThat(at(via(Format.KIF, record), 0))
        .containsExactly(EMPTY.withDepth(1).withEngine("a 評価値=9"));
  }

  @Test
  void anyJumbleOfTheProgramsWordsGivesSearchesThatSurviveWritingAndSetting() {
    String[] starts =
        "**解析 0|**候補手|** Engine|** |**評価値=|*#評価値=|**詰み=|**読み筋=|**深さ=|*#形勢[3]|*<analyze>|*"
            .split("\\|", -1);
    String[] words =
        (" | | |5|-7|99999999999999999999|1.5|評価値 |深さ |ノード数 |読み筋 |+詰|先手勝ち|#4|x|▲|△|同|成|打|(33)"
                + "|△３四歩|△３四歩(33)|▲２六歩|△８四歩|△５五角打|-8384FU|+2726FU|-0055XX|8c8d|P*5e")
            .split("\\|", -1);
    Random random = new Random(1);
    int withAnalysis = 0;
    for (int round = 0; round < 500; round++) {
      StringBuilder comment = new StringBuilder();
      for (int line = random.nextInt(3); line >= 0; line--) {
        comment.append(starts[random.nextInt(starts.length)]);
        for (int i = random.nextInt(5); i > 0; i--) {
          comment.append(words[random.nextInt(words.length)]);
        }
        comment.append('\n');
      }
      GameRecord record = kif(FIRST, comment.toString());
      List<Analysis> searches = at(record, 1);
      withAnalysis += searches.isEmpty() ? 0 : 1;
      assertWithMessage("%s", comment).that(at(via(Format.CSA, record), 1)).isEqualTo(searches);
      GameRecord set = record.edit().toEnd().analysis(searches).build();
      assertWithMessage("%s", comment).that(at(via(Format.KIF, set), 1)).isEqualTo(searches);
    }
    assertThat(withAnalysis).isGreaterThan(100);
  }

  @Test
  void goProgramsAreReadInBlacksView() throws IOException {
    List<GoMove> line = List.of(GoMove.of(Color.WHITE, "dp"), GoMove.pass(Color.BLACK));
    Analysis best = EMPTY.withWinRate(0.465).withLead(-1.5).withNodes(800).withLine(line);
    Analysis next = EMPTY.withWinRate(0.5).withNodes(3);
    assertThat(at(sgf("(;;B[pd]SBKV[46.5])"), 1)).containsExactly(EMPTY.withWinRate(0.465));
    assertThat(at(sgf("(;;B[pd];W[dp]LZ[0.7.4 46,5 1.2k\n])"), 2))
        .containsExactly(EMPTY.withWinRate(0.535).withNodes(1200));
    String lizzie =
        "0.7.4 46.5 803\nmove D4 visits 800 winrate 5350 scoreMean 1.5 pv D4 pass info "
            + "move C4 visits 3 winrate 5000 info ";
    assertThat(at(sgf("(;;B[pd]LZ[" + lizzie + "])"), 1)).containsExactly(best, next).inOrder();
    String json =
        """
        {"moves": {"C4": {"order": 1, "winrate": 0.5, "visits": 3},
                   "D4": {"order": 0, "winrate": 0.465, "scoreLead": -1.5, "visits": 800,
                          "pv": ["D4", "pass"], "pvVisits": [800, 2]}},
         "root": {"winrate": 0.47}, "completed": true}""";
    assertThat(at(sgf("(;;B[pd]KT[][][" + packed(json) + "])"), 1))
        .containsExactly(best, next)
        .inOrder();
    assertThat(at(sgf("(;;B[pd]KT[a][b][c]LZ[?]SBKV[x])"), 1)).isEmpty();
  }

  private static String packed(String json) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(json.getBytes(UTF_8));
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  @Test
  void goAnalysisThatIsSetReplacesTheOldAndReadsBack() {
    List<Analysis> searches =
        List.of(
            EMPTY.withWinRate(0.25).withLead(-3.5).withEngine("a [b]"),
            EMPTY.withNodes(7).withLine(List.of(GoMove.of(Color.WHITE, "dp"))));
    GameRecord record = sgf("(;;B[pd]LZ[0.7 1 1])").edit().toEnd().analysis(searches).build();
    assertThat(Kifu.toText(record, Format.SGF)).contains("B[pd]SBKV[25]KKN[");
    assertThat(at(via(Format.SGF, record), 1)).isEqualTo(searches);
  }

  @Test
  void linesBecomeVariationsAndTheGameStaysAsLong() {
    GameRecord record =
        csa("+7776FU\n'** 1 -8384FU +2726FU\n-3334FU\n'** 2 +2726FU -8384FU\n+2726FU")
            .withAnalysisLines();
    assertThat(lines(record))
        .containsExactly("7g7f 3c3d 2g2f", "7g7f 3c3d 2g2f 8c8d", "7g7f 8c8d 2g2f")
        .inOrder();
    assertThat(record.withAnalysisLines()).isEqualTo(record);
  }

  @Test
  void theWorstMovesAreThoseThatLostMostOfTheChanceToWin() {
    GameRecord record =
        csa(
            "+7776FU\n'** 0\n-3334FU\n'** 0 +6766FU\n+2726FU\n'** 0\n-8384FU\n'** -500\n"
                + "+2625FU\n'** -400\n-8485FU\n'** -400");
    EvaluationCurve curve = record.evaluationCurve();
    assertThat(curve.samples().stream().map(EvaluationCurve.Sample::ply).toList())
        .containsExactly(0, 1, 2, 3, 4, 5, 6)
        .inOrder();
    assertThat(curve.worstMoves(9).stream().map(each -> each.move().notation()).toList())
        .containsExactly("2g2f", "8c8d")
        .inOrder();
    assertThat(curve.worstMoves(1).get(0).loss()).isWithin(0.001).of(0.197);
    assertThat(curve.moves().get(2).loss()).hasValue(curve.worstMoves(1).get(0).loss());
    assertThat(curve.moves().get(2).best().orElseThrow().notation()).isEqualTo("6g6f");
    assertThat(curve.moves().get(5).loss()).isEmpty();
  }

  @Test
  void aRunnerUpDoesNotJudgeThePosition() {
    Analysis search = Analysis.EMPTY.withNodes(900);
    Analysis mate = search.withMate(Analysis.Mate.in(13, Color.WHITE));
    GameBuilder builder = csa("+7776FU").edit().analysis(List.of(search.withScore(0)));
    builder.forward().analysis(List.of(mate, search.withScore(3000)));
    assertThat(builder.build().evaluationCurve().moves().get(0).loss()).hasValue(0.5);
  }

  @Test
  void anEngineJudgesTheMovesOfAnOpponentWhoHasNoSearches() {
    EvaluationCurve curve =
        csa("+7776FU\n'** 0 -8384FU\n-3334FU\n+2726FU\n'** 500").evaluationCurve();
    assertThat(curve.moves().stream().map(move -> move.loss().isPresent()).toList())
        .containsExactly(false, true, false)
        .inOrder();
    assertThat(curve.worstMoves(1).get(0).move().notation()).isEqualTo("3c3d");
  }

  @Test
  void analysisStaysWithItsNodesAndTheEnginesOwnMoveLosesNothing() {
    GameRecord game = csa("+7776FU\n-3334FU\n+2726FU");
    GameBuilder builder = game.edit();
    builder.analysis(List.of(Analysis.EMPTY.withScore(100).withLine(game.moves())));
    for (int score : new int[] {0, 500, 500}) {
      builder.forward().analysis(List.of(Analysis.EMPTY.withScore(score)));
    }
    assertThat(
            builder.build().evaluationCurve().worstMoves(9).stream()
                .map(it -> it.move().notation())
                .toList())
        .containsExactly("3c3d");
  }
}
