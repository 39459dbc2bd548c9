package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.moves;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.WritableFormats;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each game is decoded on its own, and whatever we write reads back. */
class DecodingTest {
  private static final Charset GBK = Charset.forName("GBK");
  private static final Charset SJIS = Encodings.SHIFT_JIS;

  /** The encodings of a language, and words whose bytes include brackets and backslashes. */
  private record Language(List<String> charsets, List<String> words) {}

  private static final List<Language> LANGUAGES =
      List.of(
          new Language(
              List.of("Shift_JIS", "EUC-JP", "ISO-2022-JP", "UTF-8"),
              List.of("渡辺", "可能", "好評", "発表", "ソフト", "十段", "ゼロ", "先手優勢")),
          new Language(List.of("GBK", "UTF-8"), List.of("时越", "郑伟", "黑棋", "打劫", "古力", "連笑")),
          new Language(List.of("Big5", "UTF-8"), List.of("許功蓋", "也", "圍棋", "成功", "因此")),
          new Language(List.of("EUC-KR", "UTF-8"), List.of("박정환", "바둑", "정답", "흑선")),
          new Language(List.of("ISO-8859-1", "UTF-8"), List.of("José", "Größe", "à côté")),
          new Language(List.of("windows-1251", "KOI8-R"), List.of("Иванов", "ошибка", "ход")));

  private static final List<String> SIGNS =
      List.of("", "", " ", "]", "[", "\\", ")", "(;", ";B[aa]", "CA[Big5]", ")\n(;GM[1]");

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      bytes.writeBytes(part);
    }
    return bytes.toByteArray();
  }

  private static List<ReadResult> read(byte[] bytes, Format format) {
    return Kifu.reader().games(new ByteArrayInputStream(bytes), "a." + format.id()).stream()
        .toList();
  }

  private static List<String> blacks(byte[] bytes, Format format) {
    return read(bytes, format).stream()
        .map(game -> game.record().info().black().orElse(""))
        .toList();
  }

  private static <T> T any(List<T> values, Random random) {
    return values.get(random.nextInt(values.size()));
  }

  @ParameterizedTest
  @CsvSource({"SGF,1", "SGF,2", "CSA,3", "CSA,4"})
  void collectionsInMixedEncodingsReadBack(Format format, long seed) {
    Random random = new Random(seed);
    for (int round = 0; round < 40; round++) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      List<GameRecord> games = new ArrayList<>();
      for (int i = 0; i < 6; i++) {
        Language language = any(LANGUAGES, random);
        StringBuilder comment = new StringBuilder();
        for (int words = 1 + random.nextInt(4); words > 0; words--) {
          comment.append(any(language.words, random)).append(any(SIGNS, random));
        }
        GameRecord game =
            (format == Format.SGF ? GameRecord.go(9).play("aa") : GameRecord.shogi().play("7g7f"))
                .set(Field.BLACK, random.nextInt(4) == 0 ? "guest" : any(language.words, random))
                .comment(comment.toString())
                .build();
        KifuWriter writer = Kifu.writer(format);
        games.add(Kifu.read(writer.toText(game), format));
        writer = writer.withEncoding(Charset.forName(any(language.charsets, random)));
        file.writeBytes(i == 0 ? new byte[0] : writer.separator());
        file.writeBytes(writer.toBytes(game));
      }
      List<ReadResult> results = read(file.toByteArray(), format);
      assertWithMessage("round %s", round)
          .that(results.stream().map(ReadResult::record).toList())
          .isEqualTo(games);
      assertThat(results.stream().allMatch(ReadResult::isFaithful)).isTrue();
    }
  }

  @ParameterizedTest
  @WritableFormats
  void whatWeWriteInAnyEncodingReadsBack(Format format) {
    GameRecord game = GameRecord.shogi().set(Field.BLACK, "渡辺").play("7g7f").build();
    GameRecord expected = Kifu.read(Kifu.toText(game, format), format);
    for (String name :
        List.of("EUC-JP", "GB18030", "ISO-2022-JP", "UTF-16", "UTF-16LE", "UTF-32", "UTF-32LE")) {
      KifuWriter writer = Kifu.writer(format).withEncoding(Charset.forName(name));
      byte[] one = writer.toBytes(game);
      boolean two = format.holdsSeveralGames();
      assertWithMessage(name)
          .that(
              read(two ? join(one, writer.separator(), one) : one, format).stream()
                  .map(ReadResult::record)
                  .toList())
          .isEqualTo(two ? List.of(expected, expected) : List.of(expected));
    }
  }

  @Test
  void plainLettersInUtf16AreReportedAsUtf16() {
    Charset wide = Charset.forName("UTF-16LE");
    Games games = Kifu.reader().games("\uFEFF(;PB[Ann];B[pd])".getBytes(wide));
    assertThat(games.iterator().next().encoding()).isEqualTo(wide);
  }

  @Test
  void anEncodingInWhichNoDeclarationCouldBeReadIsNotWritten() {
    assertThrows(
        IllegalArgumentException.class,
        () -> Kifu.writer(Format.SGF).withEncoding(Charset.forName("IBM500")));
  }

  @ParameterizedTest
  @CsvSource({
    "windows-31j,中村,石井",
    "GBK,王磊,李明",
    "x-windows-949,이창호,guest",
    "Big5,林海峰,周俊勳",
    "windows-1252,Émile Müller,François",
    "windows-1251,Иванов,Петров"
  })
  void aNameOrTwoAreEnoughForAGuess(Charset charset, String black, String white) {
    byte[] bytes = ("(;PB[" + black + "]PW[" + white + "];B[aa])").getBytes(charset);
    ReadResult result = read(bytes, Format.SGF).get(0);
    assertThat(result.record().info().black()).hasValue(black);
    assertThat(result.diagnostics().get(0).message()).contains("reads \"" + black + '"');
    assertThat(result.isFaithful()).isFalse();
    assertThat(new String(black.getBytes(charset), Encodings.guess(bytes))).isEqualTo(black);
  }

  @ParameterizedTest
  @CsvSource({
    "GB2312,GBK,郑伟",
    "GB2312,UTF-8,古力",
    "ISO-8859-1,UTF-8,José",
    "ISO-8859-1,GBK,王小明和李大华",
    "ISO-8859-1,windows-1252,Šimon",
    "UTF-8,GBK,王小明",
    "UTF-16,UTF-8,山田",
    "ISO-2022-JP,ISO-2022-JP,十段戦の本因坊",
    "'',ISO-2022-JP,十段戦の本因坊",
    "no-such-charset,UTF-8,山田"
  })
  void aDeclarationHoldsUnlessTheBytesSpeakAgainstIt(String declared, Charset real, String name) {
    assertThat(blacks(("(;CA[" + declared + "]PB[" + name + "])").getBytes(real), Format.SGF))
        .containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"C[例: CA[latin1\\] です]", "C[(;CA[KOI8-R\\])]", "XCA[latin1]"})
  void aQuotedDeclarationIsNone(String property) {
    assertThat(blacks(("(;" + property + "PB[山田太郎])").getBytes(SJIS), Format.SGF))
        .containsExactly("山田太郎");
  }

  @Test
  void aDeclaredCharsetThatJavaLacksIsAnError() {
    byte[] bytes = "(;CA[x-go-1]PB[山田])".getBytes(SJIS);
    assertThat(assertThrows(ReadException.class, () -> Kifu.read(bytes, Format.SGF)))
        .hasMessageThat()
        .contains("\"x-go-1\" is one that this Java lacks");
  }

  @ParameterizedTest
  @CsvSource({"SGF,(;PB[,]PW[本因坊,];B[aa])", "CSA,N+,\\nN-本因坊,\\nPI\\n+\\n"})
  void utf8WithACutCharacterStaysUtf8(Format format, String head, String middle, String tail) {
    byte[] bytes =
        join(
            (head + "山田" + middle.translateEscapes()).getBytes(UTF_8),
            new byte[] {(byte) 0xE7, (byte) 0xA7},
            tail.translateEscapes().getBytes(UTF_8));
    ReadResult result = read(bytes, format).get(0);
    assertThat(result.record().info().black()).hasValue("山田");
    assertThat(result.record().info().white()).hasValue("本因坊\uFFFD");
    assertThat(result.isFaithful()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"windows-31j,山田能", "windows-31j,好評の表", "Big5,許功蓋", "Big5,也是"})
  void multiGosEscapedSecondBytesAreRead(Charset charset, String name) {
    String escaped =
        new String(name.getBytes(charset), ISO_8859_1).replace("\\", "\\\\").replace("]", "\\]");
    GameRecord game =
        Kifu.read(
            ("(;CA[" + charset + "]PB[" + escaped + "]PW[b];B[aa])").getBytes(ISO_8859_1),
            Format.SGF);
    assertThat(game.info().black()).hasValue(name);
    assertThat(game.info().white()).hasValue("b");
    assertThat(moves(game)).isEqualTo("B[aa]");
  }

  @ParameterizedTest
  @ValueSource(strings = {")", ")\r\nsome words\r\n", "(;B[aa])(;B[bb]))", ";B[aa]\n", ""})
  void gamesThatWereJoinedKeepTheirOwnEncodings(String end) {
    byte[] bytes =
        join(
            ("(;GM[1]CA[GB2312]PB[王小明]" + end).getBytes(GBK),
            ("(;GM[1]PB[山田太郎]" + end).getBytes(UTF_8),
            ("(;GM[1]PB[鈴木花子]" + end).getBytes(SJIS));
    assertThat(blacks(bytes, Format.SGF)).containsExactly("王小明", "山田太郎", "鈴木花子").inOrder();
  }

  @Test
  void csaGamesThatWereJoinedKeepTheirOwnEncodings() {
    String game = "V2.2\nN+山田太郎\nPI\n+\n+7776FU\n";
    byte[] bytes = join(game.getBytes(SJIS), ("/\n" + game).getBytes(UTF_8), game.getBytes(SJIS));
    assertThat(blacks(bytes, Format.CSA)).containsExactly("山田太郎", "山田太郎", "山田太郎");
  }

  @Test
  void csasFirstLineDeclaresForTheWholeFile() {
    String file = "'CSA encoding=EUC-JP\nN+a\nPI\n+\n/\nN+渡辺\nPI\n+\n";
    assertThat(blacks(file.getBytes(Charset.forName("EUC-JP")), Format.CSA))
        .containsExactly("a", "渡辺");
    assertThat(Kifu.toText(GameRecord.shogi().build(), Format.CSA))
        .startsWith("'CSA encoding=UTF-8\n");
  }

  @Test
  void shiftJisTakesTheCharactersThatWindowsNamesOtherwise() {
    GameRecord game = GameRecord.shogi().comment("〜−‖¢£¬").build();
    assertThat(Kifu.read(Kifu.writer(Format.KIF).withEncoding(SJIS).toBytes(game), Format.KIF))
        .isEqualTo(GameRecord.shogi().comment("～－∥￠￡￢").build());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "X-UTF-32LE-BOM"})
  void aGamePastTheLimitIsRefusedAsBytesAndCostsNoGameBeforeIt(Charset charset) {
    byte[] bytes = ("(;B[aa])\n(" + ";B[aa]".repeat(500_000) + ")").getBytes(charset);
    List<ReadResult> games =
        Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(1 << 20)).games(bytes).stream()
            .toList();
    assertThat(moves(games.get(0).record())).isEqualTo("B[aa]");
    Diagnostic refusal = games.get(1).diagnostics().get(0);
    assertThat(refusal.message()).contains("size limit of 1 MiB");
    assertThat(refusal.line()).isEqualTo(2);
    assertThat(games).hasSize(2);
  }

  @Test
  void aLongHeaderKeyReadsBackFromJkf() {
    GameRecord game = GameRecord.shogi().set("k".repeat(60_000), "a").build();
    assertThat(Kifu.read(Kifu.toText(game, Format.JKF), Format.JKF)).isEqualTo(game);
  }

  @ParameterizedTest
  @CsvSource({"x-windows-949,EUC-KR,똠방", "x-windows-950,Big5,許功蓋"})
  void anEncodingIsDeclaredByANameThatOtherProgramsKnow(Charset charset, String name, String text) {
    GameRecord game = GameRecord.go(9).set(Field.BLACK, text).build();
    byte[] bytes = Kifu.writer(Format.SGF).withEncoding(charset).toBytes(game);
    assertThat(new String(bytes, charset)).contains("CA[" + name + "]");
    assertThat(blacks(bytes, Format.SGF)).containsExactly(text);
  }
}
