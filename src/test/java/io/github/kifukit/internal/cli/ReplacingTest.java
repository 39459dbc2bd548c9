package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Archives.compress;
import static io.github.kifukit.testing.Archives.member;
import static io.github.kifukit.testing.Archives.tar;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Encodings;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --force} replaces, and with what. */
class ReplacingTest extends CommandFixture {
  private static final String GAME = "(;PB[old]C[" + "x".repeat(1000) + "];B[pd])\n";

  private static byte[] withWrongChecksum(byte[] plain) throws IOException {
    byte[] packed = compress("gz", plain);
    packed[packed.length - 6] ^= 1;
    return packed;
  }

  @ParameterizedTest
  @ValueSource(strings = {"export", "render", "convert --to sgf"})
  void aRunThatReadNothingReplacesNothing(String command) throws IOException {
    put("t.txt", "earlier");
    put("bad.usi", "startpos moves 5e5d");
    for (String input : new String[] {"typo/", "bad.usi"}) {
      assertThat(kifu(command + " ~" + input + " -o ~t.txt --force")).isEqualTo(1);
      assertThat(get("t.txt")).isEqualTo("earlier");
    }
  }

  @Test
  void aSearchThatFindsNothingStillWritesItsTable() throws IOException {
    put("a.sgf", GAME);
    assertThat(kifu("export ~a.sgf --min-moves 5 -o ~t.csv")).isEqualTo(0);
    assertThat(get("t.csv").lines().count()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/a.sgf", "out/", "out/ --game 1", "out/ --split"})
  void gamesBeforeAWrongChecksumReplaceNothing(String output) throws IOException {
    put("a.sgf.gz", withWrongChecksum(GAME.repeat(3000).getBytes(UTF_8)));
    put("out/a.sgf", "earlier");
    put("out/a-1.sgf", "earlier");
    assertThat(kifu("convert ~a.sgf.gz --force -o ~" + output)).isEqualTo(1);
    assertThat(get("out/a.sgf") + get("out/a-1.sgf")).isEqualTo("earlierearlier");
    assertThat(err).containsMatch("a.sgf.gz: error: .*may be damaged: \\d+ game");
    assertThat(files("out").toString()).doesNotContain(".tmp");
  }

  @Test
  void aBookOfGamesBeforeAWrongChecksumReplacesNothing() throws IOException {
    put("a.sgf.gz", withWrongChecksum(GAME.repeat(3000).getBytes(UTF_8)));
    put("book.sgf", "earlier");
    assertThat(kifu("merge ~a.sgf.gz --force -o ~book.sgf")).isEqualTo(1);
    assertThat(get("book.sgf")).isEqualTo("earlier");
    assertThat(err).contains("book.sgf is left as it was");
  }

  @Test
  void aPositionBeforeAWrongChecksumReplacesNothing() throws IOException {
    put("a.sgf.gz", withWrongChecksum(GAME.repeat(30_000).getBytes(UTF_8)));
    put("position.sgf", "earlier");
    assertThat(kifu("show ~a.sgf.gz --force -o ~position.sgf")).isEqualTo(1);
    assertThat(get("position.sgf")).isEqualTo("earlier");
  }

  @Test
  void aDashAfterShowsOutputIsStdout() throws IOException {
    put("a.usi", "startpos moves 7g7f");
    assertThat(kifu("show ~a.usi --to sfen -o -")).isEqualTo(0);
    assertThat(out).endsWith(" w - 2\n");
  }

  @Test
  void anEntryReplacesAFileOnlyIfItsArchiveIsSound() throws IOException {
    byte[] archive = tar(member("a.sgf", GAME), member("b.sgf", GAME.repeat(500)));
    put("out/a.sgf", "earlier");
    put("g.tgz", withWrongChecksum(archive));
    assertThat(kifu("convert ~g.tgz --force -o ~out")).isEqualTo(1);
    assertThat(get("out/a.sgf")).isEqualTo("earlier");
    put("g.tgz", compress("gz", archive));
    assertThat(kifu("convert ~g.tgz --force -o ~out")).isEqualTo(0);
    assertThat(get("out/a.sgf")).contains("PB[old]");
  }

  @Test
  void neitherATemplateNorItsPartialIsReplaced() throws IOException {
    put("a.html", "{{>b}}");
    put("b.html", "{{black}}");
    put("a.sgf", GAME);
    put("b.sgf", GAME);
    assertThat(kifu("render ~a.sgf ~b.sgf --template ~a.html -o ~ --force")).isEqualTo(1);
    assertThat(get("a.html") + get("b.html")).isEqualTo("{{>b}}{{black}}");
  }

  @Test
  void aFileEditedInPlaceKeepsItsNameEncodingAndLineEnds() throws IOException {
    put("a.kif", "先手：old\r\n1 ７六歩(77)\r\n".getBytes(Encodings.SHIFT_JIS));
    put("B.SGF", "\uFEFF" + GAME);
    assertThat(kifu("convert ~ --rename old=new -o ~ --force")).isEqualTo(0);
    assertThat(files("")).containsExactly("a.kif", "B.SGF");
    assertThat(Files.readString(folder.resolve("a.kif"), Encodings.SHIFT_JIS))
        .contains("先手：new\r\n");
    assertThat(get("B.SGF")).startsWith("\uFEFF(;");
    assertThat(get("B.SGF")).contains("PB[new]");
    assertThat(get("B.SGF")).doesNotContain("\r");
  }

  @Test
  void anEncodingThatIsAskedForHoldsInPlaceToo() throws IOException {
    put("a.sgf", "(;CA[Shift_JIS]PB[山田])".getBytes(Encodings.SHIFT_JIS));
    assertThat(kifu("convert ~ --output-encoding UTF-8 -o ~ --force")).isEqualTo(0);
    assertThat(get("a.sgf")).contains("山田");
  }

  @Test
  void aRefusalNamesTheLine() throws IOException {
    put("a.sgf", GAME + "(;B[aa] stray words ;W[bb])");
    assertThat(kifu("convert ~a.sgf -o ~a.sgf --force")).isEqualTo(1);
    assertThat(err).contains("because line 2 of ~a.sgf would be lost");
  }

  @Test
  void anInputKeepsItsNameFromAnotherOfItsStem() throws IOException {
    put("g.csa", "N+other\nPI\n+\n+7776FU\n");
    put("g.sgf", GAME);
    assertThat(kifu("convert ~ --to sgf -o ~ --force")).isEqualTo(0);
    assertThat(get("g.sgf")).contains("PB[old]");
    assertThat(get("g (2).sgf")).contains("PB[other]");
  }
}
