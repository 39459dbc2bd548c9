package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static io.github.kifukit.testing.Records.sgf;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Remarks;
import io.github.kifukit.property.Setup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.Records;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of FF[4] and of Sekiyou's dialect, and the repairs, each by name. */
class SgfTest {
  private static String written(GameRecord record) {
    return Kifu.toText(record, Format.SGF);
  }

  private static GameInfo info(String properties) {
    return sgf("(;" + properties + ")").info();
  }

  private static Node node(String properties) {
    return at(sgf("(;;" + properties + ")"), 1);
  }

  private static Markup markup(String nodes) {
    return sgf("(;" + nodes + ")").cursor().toEnd().markup();
  }

  private static List<Point> points(String... letters) {
    return Stream.of(letters).map(Point::of).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "AN,ANNOTATOR",
    "BR,BLACK_RANK",
    "BT,BLACK_TEAM",
    "CP,COPYRIGHT",
    "DT,START_DATE",
    "RD,START_DATE",
    "EV,EVENT",
    "TE,EVENT",
    "GN,TITLE",
    "ON,OPENING",
    "OT,OVERTIME",
    "PB,BLACK",
    "PC,SITE",
    "PW,WHITE",
    "RO,ROUND",
    "RU,RULES",
    "SO,SOURCE",
    "US,TRANSCRIBER",
    "WR,WHITE_RANK",
    "WT,WHITE_TEAM"
  })
  void gameInformationIsTypedAsOneLineAndWrittenBackAsRead(String id, Field field) {
    GameRecord record = sgf("(;" + id + "[a\nb\tc])");
    assertThat(record.info().get(field)).hasValue("a b c");
    assertThat(written(record)).contains(id + "[a\nb\tc]");
  }

  @Test
  void theGameCommentKeepsItsLines() {
    assertThat(info("GC[a\nb]").get(Field.NOTE)).hasValue("a\nb");
  }

  @Test
  void gameInformationMayStandOutsideTheRoot() {
    GameRecord record = sgf("(;SZ[9];PB[a]RE[B+R]B[aa](;W[bb])(;PW[b]))");
    assertThat(record.info().black()).hasValue("a");
    assertThat(record.info().white()).isEmpty();
    assertThat(record.winner()).hasValue(Color.BLACK);
    assertThat(written(record)).contains(";B[aa]PB[a]RE[B+R]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|DRAW||",
        "Draw|DRAW||",
        "持碁|DRAW||",
        "Void|INTERRUPT||",
        "B+3.5|SCORE|BLACK|3.5",
        "w+0,5|SCORE|WHITE|0.5",
        "B+R|RESIGN|BLACK|",
        "W+Resign|RESIGN|WHITE|",
        "B+T|TIMEOUT|BLACK|",
        "W+Time|TIMEOUT|WHITE|",
        "B+F|DEFAULT|BLACK|",
        "W+Forfeit|DEFAULT|WHITE|",
        "W+|OTHER|WHITE|",
        "Ｂ＋２|SCORE|BLACK|2",
        "White resigns.|RESIGN|BLACK|",
        "123手完, 黒中押し勝ち|RESIGN|BLACK|",
        "白3目半勝ち|SCORE|WHITE|3.5",
        "白時間切れ負け|TIMEOUT|BLACK|",
        "白胜半目|SCORE|WHITE|0.5",
        "黑胜3/4子|SCORE|BLACK|1.5",
        "白胜2又1/4子|SCORE|WHITE|4.5",
        "226수 백불계승|RESIGN|WHITE|",
        "흑1.5집승|SCORE|BLACK|1.5"
      })
  void resultsAreTypedWhereTheirMeaningIsPlain(
      String text, Kind kind, Color winner, Double margin) {
    GameInfo info = info("RE[" + text + "]");
    assertThat(info.result())
        .hasValue(margin == null ? Ending.of(kind, winner) : Ending.byPoints(winner, margin));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "KM[6.5]|6.5",
        "KO[-5]|-5",
        "KO[5]KM[7]|7",
        "KM[6,5]|6.5",
        "KM[６．５]|6.5",
        "KM[750]|7.5",
        "KM[650]|6.5",
        "KM[375]|7.5",
        "KM[325]|6.5",
        "KO[黒6目半]|6.5",
        "KM[黑贴五目半]|5.5",
        "KM[]|",
        "KM[some]|",
        "KO[]|"
      })
  void komiIsInPoints(String properties, Double komi) {
    assertThat(info(properties).komi()).isEqualTo(Optional.ofNullable(komi));
  }

  @Test
  void aBadValueHasNoTypedFormAndNeverCostsTheGame() {
    GameRecord record = sgf("(;GM[5.5]SZ[big]RE[?]DT[someday]TM[long]HA[x];B[aa])");
    assertThat(record.start()).isEqualTo(new Start.Go(BoardSize.STANDARD));
    assertThat(
            Stream.of(record.ending(), record.info().timeControl(), record.info().handicapStones())
                .flatMap(Optional::stream)
                .toList())
        .isEmpty();
    assertThat(record.info().dates()).isEmpty();
    assertThat(written(record)).contains("SZ[big]RE[?]DT[someday]TM[long]HA[x]");
  }

  @Test
  void laterDatesMayOmitTheirLeadingParts() {
    assertThat(info("DT[2001-03-30,31,04-02]").dates().toString())
        .isEqualTo("[2001-03-30, 2001-03-31, 2001-04-02]");
  }

  @Test
  void timeIsInSecondsWithItsOvertime() {
    assertThat(info("TM[1200]OT[5x30 byo-yomi]").timeControl())
        .hasValue(new TimeControl(1200, 30, 0, 5, 1));
    assertThat(info("TM[1.5h]OT[10 fischer]").timeControl()).hasValue(new TimeControl(5400, 0, 10));
  }

  @Test
  void aHandicapPlacesNoStones() {
    GameRecord record = sgf("(;HA[2])");
    assertThat(record.info().handicapStones()).hasValue(2);
    assertThat(record.cursor().goPosition().toString()).doesNotContain("X");
  }

  @ParameterizedTest
  @CsvSource({"'',BLACK", "NE[W],WHITE", "NE[B]HA[2],BLACK", "PL[W],WHITE"})
  void theFirstPlayerIsBlackUnlessNamed(String properties, Color first) {
    assertThat(sgf("(;" + properties + ")").cursor().goPosition().sideToMove()).isEqualTo(first);
  }

  @Test
  void extraPrisonersCountFromTheStart() {
    GoPosition position = sgf("(;BH[3]WH[1])").cursor().goPosition();
    assertThat(position.capturedBy(Color.WHITE)).isEqualTo(3);
    assertThat(position.capturedBy(Color.BLACK)).isEqualTo(1);
  }

  @Test
  void pointsRunFromTheTopLeftToFiftyTwoLines() {
    GameRecord record = sgf("(;SZ[52:30];B[Za];W[tt])");
    assertThat(record.start()).isEqualTo(new Start.Go(new BoardSize(52, 30)));
    assertThat(record.moves())
        .containsExactly(
            GoMove.of(Color.BLACK, new Point(51, 0)), GoMove.of(Color.WHITE, new Point(19, 19)))
        .inOrder();
  }

  @Test
  void aPassIsEmptyOrTtAndIsWrittenBackAsRead() {
    GameRecord record = sgf("(;;B[];W[tt])");
    assertThat(moves(record)).isEqualTo("B[] W[]");
    assertThat(written(record)).contains(";B[];W[tt]");
  }

  @Test
  void setUpStonesMayBeRectangles() {
    assertThat(node("AB[aa:bb]AW[cc]AE[dd][ee]PL[W]").setup())
        .isEqualTo(
            new Setup(
                points("aa", "ba", "ab", "bb"),
                points("cc"),
                points("dd", "ee"),
                Optional.of(Color.WHITE)));
  }

  @ParameterizedTest
  @CsvSource({
    "CR,CIRCLE",
    "MA,CROSS",
    "SQ,SQUARE",
    "TR,TRIANGLE",
    "SL,FILLED_SQUARE",
    "LO,DIAMOND",
    "RT,INVERTED_TRIANGLE",
    "ST,STAR",
    "TB,BLACK_TERRITORY",
    "TW,WHITE_TERRITORY"
  })
  void everyMarkIsTyped(String id, Shape shape) {
    assertThat(markup(id + "[cd]").marks()).containsExactly(new Markup.Mark(shape, Point.of("cd")));
  }

  @Test
  void theShapeOfAValueDecidesItsMeaning() {
    GameRecord record = sgf("(;ST[2]KO[5];B[aa]KO[]TE[2])");
    assertThat(record.info().get("ST")).hasValue("2");
    assertThat(record.cursor().markup().marks()).isEmpty();
    assertThat(at(record, 1).remarks().isForced()).isTrue();
    assertThat(at(record, 1).remarks().strength(Remarks.Judgement.GOOD_MOVE)).isEqualTo(2);
    assertThat(record.info().event()).isEmpty();
  }

  @Test
  void sekiyousMarkListHoldsShapesAndCharacters() {
    Markup markup = markup("MK[☆aa,あbb]");
    assertThat(markup.marks()).containsExactly(new Markup.Mark(Shape.STAR, Point.of("aa")));
    assertThat(markup.labels()).containsExactly(new Markup.Label(Point.of("bb"), "あ"));
  }

  @Test
  void labelsLinesAndArrowsAreComposed() {
    GameRecord record = sgf("(;LB[aa:x\\:y]LN[aa:cc]AR[cc:ab])");
    Markup markup = record.cursor().markup();
    assertThat(markup.labels()).containsExactly(new Markup.Label(Point.of("aa"), "x:y"));
    assertThat(markup.lines()).containsExactly(new Markup.Segment(Point.of("aa"), Point.of("cc")));
    assertThat(markup.arrows()).containsExactly(new Markup.Segment(Point.of("cc"), Point.of("ab")));
    assertThat(written(record)).contains("LB[aa:x\\:y]");
  }

  @Test
  void dimmingAndTheViewLastUntilReset() {
    assertThat(markup("DD[aa:ab]VW[cc];B[dd]").dimmed()).isEqualTo(points("aa", "ab"));
    assertThat(markup("DD[aa]VW[cc];DD[]").dimmed()).isEmpty();
    assertThat(markup("DD[aa]VW[cc];DD[]").view()).isEqualTo(points("cc"));
  }

  @Test
  void oldVersionsAreConvertedOnAccess() {
    Markup markup = markup("FF[3]AB[aa]L[bb][cc]M[aa][dd]VW[ba][ca]");
    assertThat(markup.labels().stream().map(Markup.Label::text).toList())
        .containsExactly("A", "B")
        .inOrder();
    assertThat(markup.marks().stream().map(Markup.Mark::shape).toList())
        .containsExactly(Shape.TRIANGLE, Shape.CROSS)
        .inOrder();
    assertThat(markup("FF[3]VW[ba][db]").view()).hasSize(6);
    assertThat(info("CoPyright[me]").get(Field.COPYRIGHT)).hasValue("me");
  }

  @Test
  void clocksAreTyped() {
    Node node = node("B[aa]BL[59.5]WL[60]OB[3]OW[4]TL[12,1]");
    assertThat(node.clocks().timeLeft(Color.BLACK)).hasValue(Duration.ofMillis(59_500));
    assertThat(node.clocks().overtimeLeft(Color.WHITE)).hasValue(4);
    assertThat(node.clocks().lag()).hasValue(Duration.ofSeconds(1));
    assertThat(node.time()).hasValue(Duration.ofSeconds(12));
    assertThat(node("B[aa]TL[free text]").time()).isEmpty();
  }

  @Test
  void remarksAreTyped() {
    Remarks remarks =
        node("B[aa]N[name]V[-1.5]MN[7]ID[9]FG[257:Figure 1]PM[2]HL[a, b]NF[next.sgf]DO[]GW[1]")
            .remarks();
    assertThat(
            Stream.of(
                    remarks.name(),
                    remarks.value(),
                    remarks.moveNumber(),
                    remarks.id(),
                    remarks.figure(),
                    remarks.printMode(),
                    remarks.nextFile())
                .map(Optional::orElseThrow)
                .toList())
        .containsExactly(
            "name",
            -1.5,
            7,
            9,
            new Remarks.Figure(Optional.of(257), Optional.of("Figure 1")),
            2,
            "next.sgf")
        .inOrder();
    assertThat(remarks.links()).containsExactly("a", "b").inOrder();
    assertThat(
            Stream.of(Remarks.Judgement.values())
                .filter(judgement -> remarks.strength(judgement) > 0)
                .toList())
        .containsExactly(Remarks.Judgement.DOUBTFUL_MOVE, Remarks.Judgement.GOOD_FOR_WHITE);
  }

  @Test
  void escapesAndSoftBreaksAreResolved() {
    assertThat(node("C[a\\]b\\\\c\\\r\nd\r\ne\n\rf\rg\\x]").comment().orElseThrow().text())
        .isEqualTo("a]b\\cd\ne\nf\ngx");
  }

  @Test
  void unknownPropertiesSurviveInOrderAndRepeatedOnesMerge() {
    assertThat(written(sgf("(;ZZ[1]AA[2]ZZ[3];P0[x]B[aa]LONGNAME[y]C[a]C[b])")))
        .isEqualTo("(;GM[1]FF[4]CA[UTF-8]ZZ[1][3]AA[2]\n;B[aa]P0[x]LONGNAME[y]C[a\nb])\n");
  }

  @Test
  void repeatedIdsMergeInANodeOfManyPropertiesToo() {
    String many = IntStream.range(0, 50).mapToObj(i -> "X" + i + "[a]").collect(joining());
    GameRecord record = sgf("(;;B[aa]" + many + "B[bb]X0[b]X49[b]C[text])");
    assertThat(written(record))
        .endsWith(";B[aa]B[bb]" + many.replace("X0[a]", "X0[a][b]") + "[b]C[text])\n");
  }

  @Test
  void theRootMayHaveAMoveAndTheLastNodeMayBeEmpty() {
    GameRecord record = sgf("(;GM[1]B[aa];B[bb];)");
    assertThat(moves(record)).isEqualTo("B[aa] B[bb]");
    assertThat(record.warnings()).isEmpty();
    Laws.assertRoundTrip(record, Format.SGF);
  }

  @Test
  void otherGamesKeepTheirMovesAsText() {
    GameRecord record = sgf("(;GM[11];B[a1];W[tt])");
    assertThat(record.start()).isEqualTo(new Start.Other(11));
    assertThat(record.moves())
        .containsExactly(new PlainMove(Color.BLACK, "a1"), new PlainMove(Color.WHITE, "tt"))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "see (this) [1 first (;SZ[9];B[aa];W[bb]) and [that]",
        "(SZ[9];B[aa];W[bb])",
        "(;SZ[9];B[aa];W[bb]))",
        "(;SZ[9];B[aa]);W[bb])",
        "(;SZ[9];B[aa];W[bb]",
        "(;SZ[9];B[aa];W[bb]C[cut",
        "(;SZ[9];B[aa]\n---\n;W[bb])",
        "(;SZ[9];B[aa](;W[cc]);W[bb])",
        "(;SZ[9];B[aa](W[bb]))",
        "(;SZ[9];b[aa];w[bb])",
        "(;SZ[9] -[- ;B[aa];W[bb])",
        "(;SZ[1];B[aa];W[bb])"
      })
  void damageIsRepairedWithAWarning(String text) {
    GameRecord record = sgf(text);
    assertThat(moves(record)).isEqualTo("B[aa] W[bb]");
    assertThat(record.warnings()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a[2k]", "a [b] c [d] e", "a[1]; b (c) d", "smile :] ok", "x [y]) z"})
  void anUnescapedBracketStaysText(String text) {
    GameRecord record = sgf("(;C[" + text + "]PW[b];B[aa])");
    assertThat(comment(record, 0)).isEqualTo(text);
    assertThat(record.info().white()).hasValue("b");
    assertThat(moves(record)).isEqualTo("B[aa]");
  }

  @Test
  void aLoneOpeningBracketNeedsNoRepair() {
    GameRecord record = sgf("(;C[sad :-[ ];B[aa])");
    assertThat(comment(record, 0)).isEqualTo("sad :-[ ");
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void aCollectionStreamsAndReadNamesTheCallForIt() {
    String games = "(;SZ[9];B[aa])\n(;GM[8];B[aaaa])\n(;GM[1];B[bb];W[cc]\n(;GM[1]SZ[13];B[dd])";
    assertThat(Records.movesOfEachGame(games))
        .containsExactly("B[aa]", "bad", "B[bb] W[cc]", "B[dd]")
        .inOrder();
    assertThat(assertThrows(ReadException.class, () -> sgf(games)))
        .hasMessageThat()
        .contains("games(");
  }

  @Test
  void aPropertyAfterAVariationJoinsTheNodeBeforeButCannotChangeTheBoard() {
    GameRecord record = sgf("(;(;B[ss])PB[a]SZ[9])");
    assertThat(record.info().black()).hasValue("a");
    assertThat(record.warnings()).hasSize(2);
    Laws.assertRoundTrip(record, Format.SGF);
  }

  @Test
  void aRootInsideAClosedGameIsAVariation() {
    assertThat(lines(sgf("(;GM[1];B[aa](;GM[1]W[bb])(;GM[1]W[cc]))"))).hasSize(2);
  }

  @Test
  void illegalMovesAreReportedOnRequest() {
    String game = "(;SZ[9]AB[ba][ab];W[aa];B[ba];W[ab]KO[])";
    assertThat(sgf(game).warnings()).isEmpty();
    assertThat(
            Kifu.reader().checkingRules().read(game).warnings().stream()
                .map(Diagnostic::column)
                .toList())
        .containsExactly(19, 25)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[8];B[cgcf]DT[2026-04-01])",
        "(;GM[8]DT[2026-04-01]KKH[開始日時:2026/04/02][DT])"
      })
  void aShogiGamesOwnDateIsNeitherDoubledNorDropped(String text) {
    assertThat(written(sgf(text))).containsMatch("DT\\[2026-04-01]");
    Laws.assertRoundTrip(sgf(text), Format.SGF);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[8]EV[a]OPENING[b]KKH[場所:c])",
        "(;GM[8]OPENING[a][b]PB[c]KKH[OPENING][PB][OPENING])",
        "(;OPENING[a]ON[b]KKH[ON][c:d][OPENING])"
      })
  void aPropertyThatIsNamedLikeAKeyOfKifKeepsItsPlaceAndMeaning(String text) {
    Laws.assertRoundTrip(sgf(text), Format.SGF);
  }

  @Test
  void aResultThatWasWrappedEndsAShogiGame() {
    assertThat(sgf("(;GM[8]RE[B+\nResign];B[cgcf])")).isEqualTo(sgf("(;GM[8]RE[B+R];B[cgcf])"));
  }

  @Test
  void onlyTheRootsResultEndsAShogiGame() {
    assertThat(sgf("(;GM[8];B[cgcf]RE[B+R])").ending()).isEmpty();
  }

  @Test
  void shogiIsGameEight() {
    GameRecord record =
        sgf(
            "(;GM[8]SZ[9]PB[a]TM[600]RE[W+R];B[cgcf];W[gcgd];C[open];B[bhhb+];W[gahb];B[*Bee];W[acad])");
    assertThat(moves(record)).isEqualTo("7g7f 3c3d 8h2b+ 3a2b B*5e 9c9d");
    assertThat(comment(record, 2)).isEqualTo("open");
    assertThat(Kifu.toText(record, Format.KIF)).contains("先手：a\n持ち時間：10分\n");
    assertThat(Kifu.toText(record, Format.KIF)).contains("   7 投了");
    Laws.assertRoundTrip(record, Format.SGF);
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA", "JKF", "USI"})
  void goHasNoShogiForm(Format format) {
    assertThat(assertThrows(WriteException.class, () -> Kifu.toText(sgf("(;B[aa])"), format)))
        .hasMessageThat()
        .contains("a game of Go");
  }
}
