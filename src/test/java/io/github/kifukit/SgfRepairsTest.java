package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.Records;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values that look damaged or are, games that run together, and odd structure. */
class SgfRepairsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "good;W[bb|good;W[bb|a ] may be missing",
        "good :);W[bb|good :);W[bb|a ] may be missing",
        "good ( ; W[bb|good ( ; W[bb|a ] may be missing",
        "good TR[cc|good TR[cc|a ] may be missing",
        "cut (;SZ[9|cut (;SZ[9|a ] may be missing",
        "a [3k\\]: hi;W[bb|a [3k]: hi;W[bb|a ] may be missing",
        "C:\\games\\];W[bb|C:games];W[bb|double that backslash",
        "dir\\]N[x|dir]N[x|double that backslash"
      })
  void validTextThatLooksDamagedIsReadAsWritten(String written, String comment, String cause) {
    for (String start : List.of("(;", "(;GM[1]FF[4]CA[UTF-8]\n")) {
      GameRecord record = sgf(start + ";B[aa]C[" + written + "]\n;W[cc])");
      assertThat(moves(record)).isEqualTo("B[aa] W[cc]");
      assertThat(comment(record, 1)).isEqualTo(comment);
      assertThat(record.warnings()).hasSize(1);
      assertThat(record.warnings().get(0).message()).contains(cause);
      Laws.assertRoundTrip(record, Format.SGF);
    }
  }

  @Test
  void aNameThatLooksLikeTwoIsReadAsWritten() {
    GameRecord record = sgf("(;PB[IBMPW[beta]RE[B+R];B[cc])");
    assertThat(record.info().black()).hasValue("IBMPW[beta");
    assertThat(record.info().white()).isEmpty();
    assertThat(record.winner()).hasValue(Color.BLACK);
    assertThat(record.warnings()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B[aa;W[bb]", "AB[aa[bb]", "KM[6.5 XX[1]"})
  void aBracketWhereNoTextBelongsIsKeptWithAWarning(String property) {
    GameRecord record = sgf("(;;" + property + ";B[cc])");
    assertThat(record.warnings().toString()).contains("a ] may be missing");
    assertThat(Kifu.toText(record, Format.SGF).replace("\\", "")).contains(property);
  }

  @Test
  void aValueThatNothingClosesIsSkippedAndTheCausesAreNamed() {
    GameRecord record = sgf("(;;B[aa]C[dir\\])\n");
    assertThat(moves(record)).isEqualTo("B[aa]");
    assertThat(record.warnings()).hasSize(1);
    assertThat(record.warnings().get(0).message()).contains("has a backslash before it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"try ;W[dd\\] here", "plan B[2", "START[", "x; FOO[y", "a[1\\][2"})
  void bracketsThatOnlyLookLikeDamageStayText(String text) {
    GameRecord record = sgf("(;C[" + text + "];B[aa])");
    assertThat(comment(record, 0)).isEqualTo(text.replace("\\", ""));
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"try ;W[dd] here", "see TR[aa]", "a [b] [c] d"})
  void anUnescapedQuotationIsNoMissingBracket(String text) {
    GameRecord record = sgf("(;C[" + text + "];B[aa])");
    assertThat(comment(record, 0)).isEqualTo(text);
    assertThat(moves(record)).isEqualTo("B[aa]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;SZ[9];B[aa]\n(;SZ[9];B[bb])(;SZ[9];B[cc])",
        "(;PB[a];B[aa]\n(;PB[b];B[bb]\n(;PB[c];B[cc])",
        "(;SZ[9](;B[aa]\n(TE[cup]SZ[9];B[bb])(;SZ[9];B[cc])"
      })
  void aGameThatIsCutShortDoesNotSwallowTheNext(String text) {
    assertThat(Records.movesOfEachGame(text)).containsExactly("B[aa]", "B[bb]", "B[cc]").inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"x;W[dd", "x PW[y", "x\\", "x)(;GM[1"})
  void aCommentThatWeWriteNeverReadsAsDamage(String text) {
    GameRecord record = GameRecord.go(9).comment(text).play("aa").build();
    GameRecord read = sgf(Kifu.toText(record, Format.SGF));
    assertThat(read).isEqualTo(record);
    assertThat(read.warnings()).isEmpty();
  }

  @Test
  void whatWeWriteBreaksNoRuleThatItsInputKept() {
    String text = "(;GM[1]CA[UTF-8]AP[a:1]AP[Go\\:Pro:2]TM[9h]XX[a\\:b:c]\n;B[aa]BL[1]BL[2])\n";
    assertThat(Kifu.toText(sgf(text), Format.SGF)).isEqualTo(text);
  }

  @Test
  void gamesThatShareAnOpeningStayOneTreeWhenTheFileIsCut() {
    assertThat(lines(sgf("(;SZ[9];B[aa](;PB[a]W[bb])(;PB[b]W[cc]"))).hasSize(2);
  }

  @Test
  void aSpareParenthesisDoesNotMakeAGameOfAVariation() {
    assertThat(lines(sgf("(;;B[aa](;W[bb]))(;W[cc]))")))
        .containsExactly("B[aa] W[bb]", "B[aa] W[cc]");
  }

  @Test
  void aSecondTimeAfterAVariationIsSkipped() {
    GameRecord record = sgf("(;;B[aa]KKT[1](;W[bb])KKT[2])");
    assertThat(at(record, 1).time().orElseThrow().toMillis()).isEqualTo(1);
    Laws.assertRoundTrip(record, Format.SGF);
  }

  @Test
  void sekiyouMayEndEachNodeWithItsSemicolon() {
    GameRecord record = sgf("(;SZ[9];B[aa];(W[bb];)(W[cc];))");
    assertThat(lines(record)).containsExactly("B[aa] W[bb]", "B[aa] W[cc]").inOrder();
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ";B[aa];W[ee]|B[aa] W[ee]",
        ";B[ee]|B[ee]",
        ";B[aa];W[bb];B[ee]|B[aa] W[bb] B[ee]",
        ";B[aa];W[bb];B[cc];W[ee]|B[aa] W[bb] B[cc] W[ee]",
        ";B[aa];W[bb];B[cc];W[dd];B[ee]|B[aa] W[bb] B[cc] W[dd] B[ee]"
      })
  void aReferenceDiagramIsAVariationFromWhereItDeparts(String diagram, String line) {
    GameRecord record = sgf("(;;B[aa];W[bb](RN[x]PT[2]" + diagram + ");B[cc];W[dd])");
    assertThat(lines(record)).containsExactly("B[aa] W[bb] B[cc] W[dd]", line).inOrder();
    assertThat(record.warnings()).hasSize(1);
    Laws.assertRoundTrip(record, Format.SGF);
  }

  @Test
  void aReferenceDiagramKeepsItsNameAndCommentButNotTheHandicap() {
    GameRecord record = sgf("(;AB[ii];W[aa];B[bb](RN[x]PT[2]AB[ii]C[one];W[aa];B[cc]C[two]))");
    assertThat(at(record, 1).child(1).comment().orElseThrow().text()).isEqualTo("one\ntwo");
    assertThat(at(record, 1).child(1).remarks().name()).hasValue("x");
    assertThat(at(record, 1).child(1).setup().black()).isEmpty();
  }

  @Test
  void aCommentThatQuotesACutMoveStartsNoGame() {
    for (String text : List.of("try ;W[d (;B[dp", "see GM[1 (;GM[1")) {
      GameRecord game = Kifu.read("(;GM[1];B[pd]C[" + text + "];W[pp])", Format.SGF);
      assertThat(game.root().child(0).comment().orElseThrow().text()).isEqualTo(text);
      assertThat(game.moves()).hasSize(2);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5, 100})
  void variationsThatRepeatTheRootAreReadAsWrittenWithAWarning(int count) {
    String text = "(;GM[1]FF[4];B[pd](;W[dd])" + "(;GM[1]FF[4];W[pp])".repeat(count) + ")\n";
    GameRecord game = sgf(text);
    assertThat(game.root().child(0).childCount()).isEqualTo(count + 1);
    assertThat(game.warnings()).hasSize(count);
    assertThat(game.warnings().get(0).message()).contains("a ) is missing before it");
    assertThat(Kifu.read(Kifu.toBytes(game, Format.SGF), Format.SGF)).isEqualTo(game);
  }

  @ParameterizedTest
  @CsvSource({"1,'',3", "4,'',3", "5,'',8", "1,'enjoy :',4"})
  void inACollectionALongRunOfThemOrProseAmongThemShowsGames(int count, String prose, int games) {
    String open = "(;GM[1]FF[4];B[pd]";
    String whole = open + ")\n";
    String text = whole + open + whole.repeat(count) + prose + ")\n" + whole;
    assertThat(Records.movesOfEachGame(text)).hasSize(games);
  }
}
