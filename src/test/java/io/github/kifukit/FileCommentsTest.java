package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.at;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.losses;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.testing.Laws;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The # lines of KIF, KI2 and USI, and remarks on lines that are not written as they were read. */
class FileCommentsTest {
  private static final String KIF =
      """
      # ---- a program ----
      #
      手合割：平手
      手数----指手---------消費時間--
         1 ７六歩(77)
      #先手：nobody
         2 ３四歩(33)+
         3 投了
      まで2手で後手の勝ち
      #--separator--

      変化：2手
         2 ８四歩(83)
      #   3 ２六歩(27)
      """;

  private static final String KI2 =
      """
      # ---- a program ----
      #
      手合割：平手

      ▲７六歩
      #先手：nobody
      △３四歩
      まで2手で後手の勝ち
      #--separator--

      変化：2手
      △８四歩
      #   3 ２六歩(27)
      """;

  private static GameRecord faithful(String text, Format format) {
    ReadResult game = Kifu.reader().withFormat(format).games(text).iterator().next();
    assertThat(game.diagnostics()).isEmpty();
    assertThat(game.isFaithful()).isTrue();
    return Kifu.read(text.getBytes(UTF_8), format);
  }

  @Test
  void hashLinesReturnToTheirPlacesInKifAndKi2() {
    GameRecord record = faithful(KIF, Format.KIF);
    assertThat(record).isEqualTo(kif(KIF.replaceAll("(?m)^#.*\n", "")));
    assertThat(Kifu.toText(record, Format.KIF)).isEqualTo(KIF);
    assertThat(Kifu.toText(record, Format.KI2)).isEqualTo(KI2);
    assertThat(Kifu.toText(faithful(KI2, Format.KI2), Format.KIF)).isEqualTo(KIF);
    assertThat(losses(record, Format.KIF)).isEmpty();
    assertThat(losses(record, Format.KI2)).isEmpty();
  }

  @Test
  void otherFormatsReportThemAndDoNotWriteThem() {
    for (Format format : List.of(Format.CSA, Format.JKF, Format.SGF, Format.USI)) {
      assertThat(losses(kif(KIF), format)).contains(Loss.FILE_COMMENTS);
      assertThat(Kifu.toText(kif(KIF), format)).doesNotContain("a program");
    }
  }

  @Test
  void oneAfterAMoveOrInsideADiagramIsKept() {
    assertThat(Kifu.toText(faithful("1 ７六歩(77) #good", Format.KIF), Format.KIF))
        .endsWith("７六歩(77)\n#good\n");
    String problem = Kifu.toText(usi("4k4/9/4P4/9/9/9/9/9/9 b G 1"), Format.KIF);
    GameRecord record = faithful(problem.replace("|五\n", "|五\n#middle\n"), Format.KIF);
    assertThat(Kifu.toText(record, Format.KIF)).isEqualTo("#middle\n" + problem);
  }

  @Test
  void thoseOfRemovedMovesGoToTheEnd() {
    assertThat(Kifu.toText(kif(KIF).withoutVariations(), Format.KIF))
        .endsWith("#--separator--\n#   3 ２六歩(27)\n");
  }

  @Test
  void usiKeepsItsOwnAboveTheGame() {
    GameRecord record = faithful("# one\nposition startpos moves 7g7f # two\n", Format.USI);
    String written = Kifu.toText(record, Format.USI);
    assertThat(written).isEqualTo("# one\n# two\nposition startpos moves 7g7f\n");
    assertThat(losses(record, Format.USI)).isEmpty();
    assertThat(Kifu.reader().games(written).iterator().next().isFaithful()).isTrue();
    Laws.assertRoundTrip(record, Format.USI);
  }

  @Test
  void aDeclarationIsNotKept() {
    GameRecord record = faithful("#KIF version=2.0 encoding=Shift_JIS\n1 ７六歩(77)", Format.KIF);
    assertThat(Kifu.toText(record, Format.KIF)).doesNotContain("#");
    assertThat(Kifu.toText(kif("# encoding=UTF-8", "1 ７六歩(77)"), Format.KIF)).doesNotContain("#");
  }

  @ParameterizedTest
  @ValueSource(strings = {"KIF version=2.0", " encoding=EUC-JP", "x\n先手：B", "x\r1 投了"})
  void aLineThatWouldMeanMoreIsReportedAndNotWritten(String text) {
    GameRecord plain = kif("1 ７六歩(77)");
    GameRecord record = plain.edit().add(new Header(Field.FILE, "#0", text)).build();
    assertThat(Kifu.toText(record, Format.KIF)).isEqualTo(Kifu.toText(plain, Format.KIF));
    assertThat(losses(record, Format.KIF)).containsExactly(Loss.FILE_COMMENTS);
  }

  @Test
  void aLineThatTheEncodingLacksDoesNotCostTheGame() {
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    byte[] bytes =
        Kifu.writer(Format.KIF)
            .withEncoding(Charset.forName("Shift_JIS"))
            .toBytes(kif("# 바둑", "1 ７六歩(77)"), losses);
    assertThat(Kifu.read(bytes, Format.KIF)).isEqualTo(kif("1 ７六歩(77)"));
    assertThat(losses).containsExactly(Loss.FILE_COMMENTS);
  }

  @ParameterizedTest
  @CsvSource({
    "先手の勝ち　好局だった,好局だった",
    "先手の勝ち（感想戦あり）,（感想戦あり）",
    "先手の勝ち#note,#note",
    "後手の二歩により先手の勝ち,後手の二歩により先手の勝ち"
  })
  void aRemarkInTheSummaryIsACommentOnTheEnding(String summary, String remark) {
    GameRecord fromKif = faithful("1 ７六歩(77)\n2 投了\nまで1手で" + summary, Format.KIF);
    assertThat(comment(fromKif, 2)).isEqualTo(remark);
    Laws.assertRoundTrip(fromKif, Format.KIF);
    GameRecord fromKi2 = ki2("▲７六歩", "まで1手で" + summary);
    assertThat(comment(fromKi2, 2)).isEqualTo(remark);
    Laws.assertRoundTrip(fromKi2, Format.KI2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"先手の勝ち。", "時間切れにより先手の勝ち", "山田の勝ち", "詰", "封じ手", "雨天順延"})
  void aSummaryThatOnlyTellsTheEndingLeavesNoComment(String summary) {
    assertThat(at(ki2("先手：山田太郎", "▲７六歩", "まで1手で" + summary), 2).comment()).isEmpty();
  }

  @Test
  void aRemarkAfterAVariationHeadingIsACommentOnItsFirstMove() {
    GameRecord record = faithful("1 ７六歩(77)\n変化：1手 居飛車なら\n1 ２六歩(27)", Format.KIF);
    assertThat(record.root().child(1).comment().orElseThrow().text()).isEqualTo("居飛車なら");
  }

  private static GameRecord usi(String text) {
    return faithful(text, Format.USI);
  }
}
