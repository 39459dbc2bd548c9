package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Kifu;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest extends CommandFixture {
  private static final String KIF = "先手：見本甲\n   1 ７六歩(77) ( 0:01/00:00:01)\n";
  private static final String BAD = "   1 ７六歩(76)\n";

  @Test
  void convertPrintsTheGameAndSaysInOneLineWhatWasLost() {
    stdin = KIF;
    assertThat(kifu("convert - --to ki2")).isEqualTo(0);
    assertThat(out).endsWith("▲７六歩\n");
    assertThat(err).isEqualTo("-: note: KI2 cannot hold clocks\n");
  }

  @Test
  void aBadInputLeavesNoFileAndStopsNoOther() throws IOException {
    put("in/a.kif", BAD);
    put("in/sub/b.KIF", KIF);
    put("in/notes.txt", "");
    assertThat(kifu("convert ~in ~missing.kif --to ki2 -o ~out")).isEqualTo(1);
    assertThat(files("out")).containsExactly("sub/b.ki2u");
    assertThat(err).startsWith("~in/a.kif:1:6: error: no black pawn on ７六\n");
    assertThat(err)
        .endsWith(
            "~missing.kif: error: no such file or folder\n3 games: 1 done, 0 warned, 2 failed; 1 file passed over: 1 .txt\n");
  }

  @Test
  void theExtensionFollowsTheEncoding() throws IOException {
    put("a.kifu", KIF);
    assertThat(kifu("convert ~a.kifu --output-encoding sjis -o ~out/")).isEqualTo(0);
    assertThat(Files.readString(folder.resolve("out/a.kif"), Encodings.SHIFT_JIS)).contains("見本甲");
  }

  @Test
  void nothingIsOverwrittenWithoutForceNorByTheSameRun() throws IOException {
    put("a.kif", KIF);
    put("a.ki2", "▲２六歩");
    put("out/a.usi", "old");
    assertThat(kifu("convert ~a.kif --to usi -o ~out")).isEqualTo(1);
    assertThat(get("out/a.usi")).isEqualTo("old");
    assertThat(kifu("convert ~a.kif ~a.ki2 --to usi -o ~out --force")).isEqualTo(0);
    assertThat(get("out/a.usi")).endsWith("7g7f\n");
    assertThat(get("out/a (2).usi")).endsWith("2g2f\n");
  }

  @Test
  void aReplacedFileKeepsItsPermissions() throws IOException {
    put("a.kif", KIF);
    put("a.usi", "old");
    Files.setPosixFilePermissions(
        folder.resolve("a.usi"), PosixFilePermissions.fromString("rw-------"));
    assertThat(kifu("convert ~a.kif -o ~a.usi --force")).isEqualTo(0);
    assertThat(
            PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("a.usi"))))
        .isEqualTo("rw-------");
  }

  @Test
  void evenForceLosesNoInput() throws IOException {
    put("a.kif", KIF);
    put("a.usi", "startpos moves 2g2f\nnonsense\n");
    assertThat(kifu("convert ~ --to usi -o ~ --force")).isEqualTo(1);
    assertThat(get("a.usi")).isEqualTo("startpos moves 2g2f\nnonsense\n");
    assertThat(files("")).containsExactly("a.kif", "a.usi", "a (2).usi");
  }

  @Test
  void severalGamesShareAFileOrGetNumberedOnes() throws IOException {
    put("a.usi", "startpos moves 7g7f\nstartpos moves 2g2f\n");
    assertThat(kifu("convert ~a.usi --to kif -o ~out/")).isEqualTo(0);
    assertThat(kifu("convert ~a.usi -o ~out/b.jkf")).isEqualTo(0);
    assertThat(kifu("convert ~a.usi ~a.usi -o ~out/c.csa")).isEqualTo(0);
    assertThat(files("out")).containsExactly("a-1.kifu", "a-2.kifu", "b-1.jkf", "b-2.jkf", "c.csa");
    assertThat(Kifu.reader().games(get("out/c.csa")).stream().count()).isEqualTo(4);
    assertThat(kifu("convert ~a.usi --to kif")).isEqualTo(1);
    assertThat(out).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-31j", "UTF-8"})
  void archivesAreMirroredAndCannotWriteElsewhere(Charset names) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")), names)) {
      for (String entry :
          List.of(
              "棋譜/表.kif",
              "../escape.kif",
              folder + "/absolute.kif",
              "..\\back.kif",
              "__MACOSX/._a.kif",
              "large.kif")) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write((entry.equals("large.kif") ? KIF + "*".repeat(2 << 20) : KIF).getBytes(UTF_8));
      }
    }
    assertThat(kifu("convert ~a.zip --to csa -o ~out --max-size 1")).isEqualTo(1);
    assertThat(files("")).containsExactly("a.zip", "out/棋譜/表.csa");
    assertThat(err).contains("size limit of 1 MiB (--max-size)");
    assertThat(err).endsWith("5 games: 1 done, 0 warned, 4 failed; 1 file passed over: 1 hidden\n");
  }

  @Test
  void outputKeepsTheOrderOfTheInputs() throws IOException {
    for (int i = 100; i < 400; i++) {
      put(
          i + ".sgf",
          ("(;PB[" + i + "]" + ";B[]".repeat(i % 7 * 300) + ")").repeat(i % 50 == 0 ? 40 : 1));
    }
    assertThat(kifu("info --json ~")).isEqualTo(0);
    assertThat(out.lines().map(line -> line.substring(0, 20)).toList()).isInOrder();
    assertThat(out.lines().count()).isEqualTo(294 + 6 * 40);
  }

  @Test
  void infoPrintsJsonOrATable() throws IOException {
    put("a.kif", "持ち時間：10分加算5秒\n" + KIF + "**評価値=3\n*注\u009b\n&栞\n2 投了\n");
    put("b.kif", BAD);
    put("c.sgf", "(;PB[Ann]KM[6.5]RE[W+2.5]DT[2026-01-02];B[tt])");
    assertThat(kifu("info --json --nodes ~")).isEqualTo(1);
    Records.assertGolden(Path.of("testdata/golden/info.jsonl"), out);
    kifu("info ~");
    assertThat(out.replace("~", folder + "/").lines().map(Terminal::width).distinct().count())
        .isEqualTo(1);
    assertThat(out)
        .containsMatch("~c.sgf +sgf +Ann +- +2026-01-02 +- +1 +white \\(2.5 points\\) +0\n");
  }

  @Test
  void checkCountsWarningsAsErrorsOnlyWhenStrict() throws IOException {
    put("a.sgf", "(;;B[aa];W[aa])");
    assertThat(kifu("check ~a.sgf")).isEqualTo(0);
    assertThat(out)
        .isEqualTo(
            """
        ~a.sgf:1:10: warning: W[aa] is illegal: a stone already stands there
          (;;B[aa];W[aa])
                   ^
        1 game: 1 done, 1 warned, 0 failed
        """);
    assertThat(kifu("check --strict ~a.sgf")).isEqualTo(1);
  }

  @Test
  void checkCountsWarningsByKindAndPrintsOnlyAFewOfEach() throws IOException {
    put("a.sgf", "(;;B[aa];W[aa])\n".repeat(8) + "(;SZ[x];B[aa])");
    assertThat(kifu("check ~a.sgf")).isEqualTo(0);
    assertThat(out.lines().filter(line -> line.contains("is illegal"))).hasSize(5);
    assertThat(out).contains("~a.sgf:9:");
    assertThat(out)
        .contains("Warnings by kind (3 not shown; --all shows them):\n  ILLEGAL_MOVE: 8\n");
    for (String option : new String[] {"--all", "--strict"}) {
      kifu("check ~a.sgf " + option);
      assertThat(out.lines().filter(line -> line.contains("is illegal"))).hasSize(8);
    }
  }

  @Test
  void controlCharactersReachAPipeButNoTerminal() {
    stdin = KIF + "*\u001b[2J\n";
    kifu("convert -");
    assertThat(out).contains("\u001b[2J");
    terminal = true;
    kifu("convert -");
    assertThat(out).contains("␛[2J");
  }

  @Test
  void showGoesToAnyMoveOfAnyVariation() throws IOException {
    assertThat(kifu("show testdata/bishop-exchange.kifu --variation 2:1 --move 3")).isEqualTo(0);
    assertThat(out).endsWith("3手目 ▲２二角成 まで\n");
    assertThat(kifu("show testdata/ko-fight.sgf --move 99")).isEqualTo(1);
    assertThat(err).contains("the line has 13 moves");
    assertThat(kifu("show testdata/ko-fight.sgf -o ~a.svg")).isEqualTo(0);
    assertThat(get("a.svg")).startsWith("<svg");
    assertThat(kifu("show testdata/ko-fight.sgf -o ~a.svg")).isEqualTo(1);
  }

  @Test
  void mergeFoldsGamesAndMainLineUnfoldsThem() throws IOException {
    put("a.usi", "startpos moves 7g7f 3c3d 2g2f\nstartpos moves 7g7f 8c8d\n");
    assertThat(kifu("merge ~a.usi --depth 2 -o ~book.ki2u")).isEqualTo(0);
    assertThat(get("book.ki2u")).contains("▲７六歩\n*2 games: black won 0, white won 0\n△３四歩\n");
    assertThat(get("book.ki2u")).contains("変化：2手\n△８四歩\n*1 game");
    assertThat(kifu("merge ~a.usi --depth 2 --to ki2 -o -")).isEqualTo(0);
    assertThat(out).isEqualTo(get("book.ki2u"));
    assertThat(kifu("convert ~book.ki2u --main-line")).isEqualTo(0);
    assertThat(out).doesNotContain("変化");
    assertThat(
            kifu(
                "merge testdata/handicap.ki2u testdata/ko-fight.sgf ~a.usi --min-games 2 --to usi"))
        .isEqualTo(0);
    assertThat(err).contains("lacks 2 games of another kind, size or start");
    assertThat(out).isEqualTo("position startpos moves 7g7f\n");
  }

  @Test
  void treeShowsTheJsonOfJkf() {
    stdin = "{\"moves\":[{\"comments\":[\"a\"]}";
    assertThat(kifu("tree -")).isEqualTo(1);
    assertThat(out)
        .isEqualTo(
            "object\n  array:moves\n    object\n      array:comments\n        value \"a\"\nrest  <- error\n");
  }

  @Test
  void treeShowsRulesTokensAndErrors() {
    stdin = KIF;
    assertThat(kifu("tree -")).isEqualTo(0);
    assertThat(out).contains("  moveLine\n    NUMBER \"1\"\n    move\n      SQUARE \"７六\"\n");
    kifu("tree - --tokens");
    assertThat(out).containsMatch("2:8 +IN_MOVE +PIECE +\"歩\"");
    kifu("tree - --dot");
    assertThat(out).contains("n0 -> n1;");
    stdin = KIF + "2 ３四(33)";
    assertThat(kifu("tree -")).isEqualTo(1);
    assertThat(out).contains("<- error");
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert", "info", "check", "show", "merge", "export", "tree"})
  void eachHelpHasAnExample(String command) {
    assertThat(kifu(command + " --help")).isEqualTo(0);
    assertThat(out).contains("\n  kifu " + command + " ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convrt a",
        "convert",
        "convert a --to pgn",
        "convert a b --to kif",
        "check a --encoding none",
        "check a --max-size 0",
        "show a --variation x",
        "show a -o b.jpg",
        "tree a --dot --tokens"
      })
  void wrongUsageExitsWithTwo(String line) {
    assertThat(kifu(line)).isEqualTo(2);
    assertThat(err).contains("--help");
    assertThat(out).isEmpty();
  }
}
