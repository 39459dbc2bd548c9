package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.moves;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.WritableFormats;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The encoding rule, step by step, and the detection of formats. */
class EncodingTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final String KIF = "先手：髙橋①\n   1 ７六歩(77)\n";
  private static final String CHINESE = "这是一盘练习用的棋谱，黑棋在中盘的战斗中取得了优势，白棋认输。";

  private static ReadResult first(KifuReader reader, byte[] bytes, String name) {
    return reader.games(new ByteArrayInputStream(bytes), name).iterator().next();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "windows-31j,false",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-32LE,true"
  })
  void shogiIsReadInAnyEncodingThatItShows(Charset charset, boolean bom) {
    ReadResult result =
        first(Kifu.reader(), ((bom ? "\uFEFF" : "") + KIF).getBytes(charset), "a.kif");
    assertThat(result.record()).isEqualTo(kif(KIF));
    assertThat(result.encoding()).isEqualTo(charset);
    assertThat(result.diagnostics()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,windows-31j", "Shift_JIS,UTF-8"})
  void aWrongDeclarationLosesToTheBytes(String declared, Charset real) {
    assertThat(
            Kifu.read(
                ("#KIF version=2.0 encoding=" + declared + "\n" + KIF).getBytes(real), Format.KIF))
        .isEqualTo(kif(KIF));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gb2312", "EUC-KR", "big5", "windows-1251"})
  void utf8WhoseCharactersWereReplacedEarlierIsStillUtf8(String declared) {
    String name = "\uFFFD".repeat(4);
    byte[] bytes = ("(;CA[" + declared + "]PB[" + name + "];B[aa])").getBytes(UTF_8);
    ReadResult result = first(Kifu.reader(), bytes, "a.sgf");
    assertThat(result.record().info().black()).hasValue(name);
    assertThat(result.encoding()).isEqualTo(UTF_8);
  }

  @Test
  void gbkThatHoldsSuchReplacementsKeepsItsOtherText() {
    byte[] bytes = ("(;CA[gb2312]GC[" + "锟斤拷".repeat(20) + "]PB[棋手];B[aa])").getBytes(GBK);
    assertThat(Kifu.read(bytes, Format.SGF).info().black()).hasValue("棋手");
  }

  @ParameterizedTest
  @CsvSource({
    "gb2312,GBK,镕基",
    "Shift_JIS,windows-31j,表評①",
    "EUC-KR,x-windows-949,똠방",
    "big5,Big5,許功蓋",
    "ISO8859_1,ISO-8859-1,José"
  })
  void aDeclarationMayFollowTheTextAndTrailBytesAreNoSyntax(
      String declared, Charset real, String name) {
    GameRecord record =
        Kifu.read(("(;PB[" + name + "]CA[" + declared + "];B[aa])").getBytes(real), Format.SGF);
    assertThat(record.info().black()).hasValue(name);
    assertThat(record.warnings()).isEmpty();
    assertThat(Kifu.toText(record, Format.SGF)).contains("CA[UTF-8]");
  }

  @Test
  void aDeclarationThatRunsIntoAnotherIsNone() {
    assertThat(moves(Kifu.read("(;CA[CA[GBK]PB[棋手];B[aa])".getBytes(GBK), Format.SGF)))
        .isEqualTo("B[aa]");
  }

  @Test
  void aGuessIsNamedAndTheCallersChoiceNeedsNone() {
    byte[] bytes = ("(;GC[" + CHINESE + "])").getBytes(GBK);
    GameRecord guessed = Kifu.read(bytes, Format.SGF);
    assertThat(guessed.info().get(Field.NOTE)).hasValue(CHINESE);
    assertThat(guessed.warnings().get(0).message())
        .containsMatch("GB18030.*这是一盘.*name the encoding");
    assertThat(Kifu.reader().withEncoding(GBK).read(bytes).warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1250,Stanisław Jabłoński,Bożena Dębska",
    "windows-1250,Białe grają i żyją,Zły ruch",
    "EUC-JP,渡辺さくら,佐々木一郎",
    "EUC-JP,中村太郎,山本ひろし"
  })
  void polishAndEucJpAreGuessedFromAFewWords(Charset charset, String black, String white) {
    byte[] bytes = ("(;PB[" + black + "]PW[" + white + "];B[aa])").getBytes(charset);
    ReadResult result = first(Kifu.reader(), bytes, "a.sgf");
    assertThat(result.encoding()).isEqualTo(charset);
    assertThat(result.record().info().black()).hasValue(black);
    assertThat(result.record().info().white()).hasValue(white);
  }

  @Test
  void eucJpIsNotShiftJisWithCutCharacters() {
    String text = "先手：山田\n   1 ７六歩(77)\n   2 ３四歩(33)\n";
    assertThat(Kifu.read(text.getBytes(Charset.forName("EUC-JP")), Format.KIF).info().black())
        .hasValue("山田");
  }

  @ParameterizedTest
  @CsvSource({
    "GB2312,GBK,郑伟", // These bytes are also two characters of UTF-8.
    "windows-1250,UTF-8,José 古力",
    "Big5,Big5,王小明和李大同",
    "ISO-8859-1,UTF-8,Иванов",
    "ISO-8859-1,windows-1252,Déjà gagné à côté: éléphant très âgé"
  })
  void aValidDeclarationYieldsOnlyToUtf8ThatIsNoAccident(
      String declared, Charset real, String name) {
    GameRecord record =
        Kifu.read(("(;CA[" + declared + "]PB[" + name + "])").getBytes(real), Format.SGF);
    assertThat(record.info().black()).hasValue(name);
    assertThat(record.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-31j"})
  void aCutCharacterInKifIsNoReasonForAGuess(Charset charset) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write("後手：山".getBytes(charset));
    bytes.write("田".getBytes(charset)[0]);
    bytes.write(("\n" + KIF).getBytes(charset));
    GameRecord record = Kifu.read(bytes.toByteArray(), Format.KIF);
    assertThat(record.info().white()).hasValue("山\uFFFD");
    assertThat(record.warnings()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void aNameCutInsideACharacterCostsOnlyThatCharacter(Charset charset) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(("(;CA[" + charset + "]GC[" + CHINESE + "]\nPB[棋").getBytes(charset));
    bytes.write("手".getBytes(charset)[0]);
    bytes.write("];B[aa])".getBytes(charset));
    GameRecord record = Kifu.read(bytes.toByteArray(), Format.SGF);
    assertThat(record.info().black()).hasValue("棋\uFFFD");
    assertThat(moves(record)).isEqualTo("B[aa]");
    assertThat(record.warnings().stream().map(Diagnostic::line).toList()).containsExactly(2);
  }

  @Test
  void manyCutCharactersDoNotMakeShiftJisOfUtf8() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(KIF.getBytes(UTF_8));
    for (int i = 0; i < 50; i++) {
      bytes.write("*角道を開ける".getBytes(UTF_8));
      bytes.write("手".getBytes(UTF_8), 0, 2);
      bytes.write('\n');
    }
    assertThat(Kifu.read(bytes.toByteArray(), Format.KIF).info().black()).hasValue("髙橋①");
  }

  @Test
  void eachGameOfACollectionHasItsOwnEncodingAcrossChunks() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = 0; i < 40_000; i++) {
      for (Charset charset : List.of(GBK, Encodings.SHIFT_JIS, UTF_8)) {
        bytes.write(("(;CA[" + charset + "]PB[山田表])\r\n").getBytes(charset));
      }
    }
    bytes.write("(;B[zz])".getBytes(UTF_8));
    List<GameRecord> games =
        Kifu.reader().games(new ByteArrayInputStream(bytes.toByteArray()), "a.sgf").stream()
            .map(ReadResult::record)
            .toList();
    assertThat(
            games.stream().filter(game -> game.info().black().equals(Optional.of("山田表"))).count())
        .isEqualTo(120_000);
    assertThat(games.get(120_000).warnings().get(0).line()).isEqualTo(120_001);
  }

  @Test
  void textAfterACharacterThatEndsInABracketByteStaysText() {
    GameRecord record = GameRecord.go(9).comment("評;B[aa").build();
    assertThat(
            Kifu.read(
                Kifu.writer(Format.SGF).withEncoding(Encodings.SHIFT_JIS).toBytes(record),
                Format.SGF))
        .isEqualTo(record);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.kif", "a.ki2", "a.csa", "a.sgf", "a.usi", "a.txt"})
  void aChessSitesExportIsNoGame(String name) {
    byte[] pgn = "[Event \"Club: round 1\"]\n[Result \"*\"]\n\n1. e4 e5 *\n".getBytes(UTF_8);
    ReadResult result = first(Kifu.reader(), pgn, name);
    assertThat(result.isOk()).isFalse();
    assertThat(result.diagnostics().get(0).message()).startsWith("this is PGN");
  }

  @Test
  void kindredAndPackedFilesAreReadButNotWritten() {
    assertThat(Format.ofFileName("a.sgfs")).hasValue(Format.SGF);
    assertThat(Format.ofFileName("a.CSA.gz")).hasValue(Format.CSA);
    assertThat(Format.ofFileName("a.bod")).hasValue(Format.KIF);
    assertThat(Format.ofOutputName("a.bod")).isEmpty();
    assertThat(Format.ofOutputName("a.sgf.gz")).isEmpty();
    assertThat(Format.ofOutputName("a.sfen")).hasValue(Format.USI);
  }

  @Test
  void shiftJisIsWrittenOnRequestAndRefusesWhatItLacks() {
    KifuWriter writer = Kifu.writer(Format.KIF).withEncoding(Charset.forName("Shift_JIS"));
    assertThat(new String(writer.toBytes(kif(KIF)), Encodings.SHIFT_JIS))
        .contains(KIF.substring(0, 6));
    assertThat(assertThrows(WriteException.class, () -> writer.toBytes(kif(KIF, "*♞"))))
        .hasMessageThat()
        .contains("♞ (U+265E)");
    Set<Loss> losses = new HashSet<>();
    assertThat(new String(writer.toBytes(kif(KIF, "*☗と☖"), losses), Encodings.SHIFT_JIS))
        .contains("*▲と△");
    assertThat(losses).containsExactly(Loss.SIDE_MARKS);
    // The JDK would write a backslash for it.
    assertThrows(WriteException.class, () -> writer.toBytes(kif(KIF, "*¥")));
    GameRecord halved = GameRecord.shogi().comment("\uD800").build();
    assertThrows(WriteException.class, () -> Kifu.toBytes(halved, Format.KIF));
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-1,Ã©", "windows-1251,в‚¬"})
  void textWhoseBytesWouldReadBackAsUtf8IsNotWritten(Charset charset, String name) {
    GameRecord game = GameRecord.go(9).set(Field.BLACK, name).build();
    KifuWriter writer = Kifu.writer(Format.SGF).withEncoding(charset);
    assertThat(assertThrows(WriteException.class, () -> writer.toBytes(game)))
        .hasMessageThat()
        .contains("would read back as other text");
  }

  @ParameterizedTest
  @CsvSource({
    "a.kif,#KIF version=2.0 encoding=UTF-8",
    "a.KI2,#KI2 version=2.0 encoding=UTF-8",
    "a.kifu,手合割：平手"
  })
  void aNameThatSaysShiftJisGetsADeclaration(String name, String firstLine, @TempDir Path folder)
      throws IOException {
    Kifu.write(kif(KIF), folder.resolve(name));
    assertThat(Files.readAllLines(folder.resolve(name)).get(0)).isEqualTo(firstLine);
    assertThat(folder.toFile().list()).hasLength(1);
  }

  @ParameterizedTest
  @WritableFormats
  void theContentDecidesWhereTheExtensionIsAbsentOrWrong(Format format) {
    GameRecord game =
        GameRecord.shogi().set("見本", "(;GM[1])").comment("(;B[aa])").play("7g7f").build();
    byte[] bytes = Kifu.writer(format).withEncoding(Encodings.SHIFT_JIS).toBytes(game);
    for (String name : List.of("a", "a.txt", "a.kif", "a.ki2", "a.SGF", "a.jkf")) {
      ReadResult result = first(Kifu.reader(), bytes, name);
      assertWithMessage(name).that(result.format()).isEqualTo(format);
      assertThat(moves(result.record())).isEqualTo("7g7f");
    }
  }
}
