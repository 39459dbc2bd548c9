package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.AreaScore;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Group;
import io.github.kifukit.go.Point;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Go servers mean by their headers, and the verdicts of the rules. */
class GoMeaningTest {
  /** Black has the three columns on the left, and white the four on the right. */
  private static final String SETTLED = "SZ[7]AB[ca:cg]AW[da:dg]";

  private static GameInfo info(String properties) {
    return sgf("(;" + properties + ")").info();
  }

  private static List<String> warnings(String game) {
    return Kifu.reader().checkingRules().read(game).warnings().stream()
        .map(Diagnostic::message)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "KM[50],50",
    "KM[50]AP[GNU Go:3.8]AP[foxwq],0.5",
    "KM[350]RU[Chinese]AP[foxwq],7",
    "KM[350]RU[Japanese]AP[foxwq],3.5",
    "KM[750]RU[Chinese]AP[foxwq],7.5",
    "KM[275]AP[foxwq],5.5",
    "KM[7]AP[foxwq],7",
    "KM[3.75],7.5",
    "KM[-3.25],-6.5"
  })
  void komiMayCountHundredthsOrStones(String properties, double points) {
    assertThat(info(properties).komi()).hasValue(points);
  }

  @Test
  void aWinWithoutCountingIsAResignation() {
    assertThat(info("RE[黑不计点胜]").result()).hasValue(Ending.of(Ending.Kind.RESIGN, Color.BLACK));
  }

  @ParameterizedTest
  @CsvSource({
    "TM[1200]TC[3]TT[30],20 min + 3×30 s byo-yomi",
    "TM[1200]TC[0]TT[30],20 min",
    "TM[3시간]TC[]LT[60]LC[5],3 h + 5×1 min byo-yomi",
    "TM[1時間30分]LT[30秒]LC[5回],90 min + 5×30 s byo-yomi",
    "TM[600]OT[25/300 Canadian],10 min + 25 stones in 5 min",
    "TM[600]OM[25]OP[300],10 min + 25 stones in 5 min",
    "TM[30:00+5:00/25],30 min + 25 stones in 5 min",
    "TM[1:00:00(5x1:00)],1 h + 5×1 min byo-yomi",
    "TM[0]OT[30 simple],0 s + 1×30 s byo-yomi",
    "TM[300]OT[30초 3회],5 min + 3×30 s byo-yomi",
    "TM[40h each]OT[None],40 h",
    "TM[1.5h]OT[10 fischer],90 min + 10 s Fischer",
    "TM[1 hr/125 moves],"
  })
  void timeControlsAreToldInGosWords(String properties, String words) {
    assertThat(info(properties).timeControl().map(TimeControl::inGoWords))
        .isEqualTo(Optional.ofNullable(words));
  }

  @ParameterizedTest
  @CsvSource({
    "JP,Japanese,SIMPLE,NONE",
    "中国规则,Chinese,POSITIONAL,NONE",
    "AGA,AGA,SITUATIONAL,NONE",
    "New Zealand,NZ,SITUATIONAL,ANY",
    "Tromp/Taylor,Tromp-Taylor,POSITIONAL,ANY",
    "bga,BGA,SITUATIONAL,NONE",
    "french,French,SITUATIONAL,NONE",
    "aga_button,AGA-Button,SITUATIONAL,NONE",
    "ancient area,Stone-Scoring,SIMPLE,NONE",
    "ancient-territory,Ancient-Territory,SIMPLE,NONE",
    "koSPIGHTscoreAREAtaxALLsui1,koSPIGHTscoreAREAtaxALLsui1,SIMPLE,SEVERAL_STONES",
    "GOE,GOE,SIMPLE,ANY",
    "koSITUATIONALscoreAREAtaxNONEsui0whbN,koSITUATIONALscoreAREAtaxNONEsui0whbN,SITUATIONAL,NONE"
  })
  void rulesAreNamedOrSpelledOut(String text, String name, GoRules.Ko ko, GoRules.Suicide suicide) {
    assertThat(info("RU[" + text + "]").rules()).hasValue(new GoRules(name, ko, suicide));
  }

  @Test
  void kataGosRulesMayBeJson() {
    String json = "{\"hasButton\":false, \"ko\":\"SITUATIONAL\", \"suicide\":false}";
    assertThat(GoRules.named(json))
        .hasValue(new GoRules(json, GoRules.Ko.SITUATIONAL, GoRules.Suicide.NONE));
    assertThat(GoRules.named("komi 6.5")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "AP[KaTrain:1.14]RU[chinese],SIMPLE",
    "PW[KataGo]RU[Chinese],SIMPLE",
    "PW[KataGo]RU[Chinese-OGS],POSITIONAL",
    "AP[CGoban:3]RU[Chinese],POSITIONAL"
  })
  void kataGosChineseRulesHaveTheSimpleKo(String headers, GoRules.Ko ko) {
    assertThat(info(headers).rules().map(GoRules::ko)).hasValue(ko);
  }

  @ParameterizedTest
  @CsvSource({"AW[ab][ba],1", "AB[ba]AW[ab][bb][ca],0"})
  void kataGoAllowsTheSuicideOfSeveralStonesOnly(String stones, int warnings) {
    String sgf = "(;SZ[9]RU[koSIMPLEscoreAREAtaxNONEsui1]" + stones + ";B[aa])";
    assertThat(Kifu.read(sgf, Format.SGF).cursor().toEnd().violation().stream()).hasSize(warnings);
  }

  /** Black gives two stones, white takes them, and black takes one back: white is to move now. */
  @ParameterizedTest
  @CsvSource({"Japanese,'',0", "Chinese,'',1", "AGA,'',0", "AGA,;W[],1", "Chinese,;AE[ee],1"})
  void aSuperkoHoldsOnlyUnderRulesThatHaveIt(String rules, String before, int illegal) {
    String game =
        "(;SZ[5]RU[%s]AB[ba][da][cb]AW[ab][bb]%s;B[aa];W[ca];B[ba])".formatted(rules, before);
    assertThat(warnings(game)).hasSize(illegal);
  }

  @Test
  void aVariationDoesNotRememberItsSibling() {
    assertThat(warnings("(;RU[Chinese](;B[aa];W[bb];B[])(;B[aa];W[bb]))")).isEmpty();
  }

  @Test
  void stonesTakenOffByHandMayBePlayedAgain() {
    assertThat(warnings("(;RU[Chinese];B[aa];W[bb];AE[aa][bb];B[aa])")).isEmpty();
  }

  @Test
  void aGroupKnowsItsLiberties() {
    GoPosition position = sgf("(;SZ[5]AB[aa][ba][cb]AW[ab][bb])").cursor().goPosition();
    Group corner = position.groupAt(Point.of("aa")).orElseThrow();
    assertThat(corner)
        .isEqualTo(
            new Group(Color.BLACK, Set.of(Point.of("aa"), Point.of("ba")), Set.of(Point.of("ca"))));
    assertThat(corner.isInAtari()).isTrue();
    assertThat(position.groups()).hasSize(3);
    assertThat(position.groupAt(Point.of("ee"))).isEmpty();
  }

  @Test
  void theAreaScoreCountsStonesAndWhatTheyAloneSurround() {
    GoPosition position = sgf("(;" + SETTLED + ";W[aa])").cursor().toEnd().goPosition();
    assertThat(position.areaScore()).isEqualTo(new AreaScore(7, 29, 13));
    assertThat(position.areaScore(Set.of(Point.of("aa"))).lead(0.5)).isEqualTo(-7.5);
  }

  @ParameterizedTest
  @CsvSource({
    "19,3,D4 Q16 D16",
    "19,5,D4 Q16 D16 Q4 K10",
    "19,8,D4 Q16 D16 Q4 D10 Q10 K16 K4",
    "13,2,D4 K10",
    "9,7,C3 G7 C7 G3 C5 G5 E5"
  })
  void aFixedHandicapStandsOnTheStarPoints(int lines, int stones, String points) {
    BoardSize size = BoardSize.square(lines);
    assertThat(size.handicapPoints(stones).stream().map(size::nameOf).collect(joining(" ")))
        .isEqualTo(points);
  }

  @ParameterizedTest
  @CsvSource({"19,1", "19,10", "7,5", "10,5", "5,2"})
  void otherHandicapsHaveNoFixedPlaces(int lines, int stones) {
    assertThrows(
        IllegalArgumentException.class, () -> BoardSize.square(lines).handicapPoints(stones));
  }

  @ParameterizedTest
  @CsvSource({
    "RE[B+7.5],;B[];W[],1",
    "RE[B+7.5],;B[aa];W[];TB[aa:bg]TW[ea:gg],1",
    "RE[W+7.5],;B[];W[],0",
    "RE[B+R],;B[];W[],0",
    "RE[B+7.5],;B[aa];W[gg],0",
    "RE[W+7.5],;B[ff];W[];B[],0"
  })
  void aResultOnPointsIsDoubtedOnlyIfNoCountGivesIt(String result, String end, int warnings) {
    assertThat(warnings("(;KM[0.5]" + result + SETTLED + end + ")")).hasSize(warnings);
  }
}
