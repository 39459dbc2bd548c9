package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Archives.member;
import static io.github.kifukit.testing.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** No file vanishes in silence, and no input is replaced by less than it held. */
class NothingIsLostTest extends CommandFixture {
  private static final String GAME = "(;PB[Ann];B[pd])";

  private void link(String name, String target) throws IOException {
    Files.createSymbolicLink(folder.resolve(name), Path.of(target));
  }

  @Test
  void eachLinkedFolderIsReadOnceAndUnderItsOwnNameIfItCan() throws IOException {
    put("in/z/a.sgf", GAME);
    put("elsewhere/b.sgf", GAME);
    link("in/alias", "z");
    link("in/far", "../elsewhere");
    link("in/once-more", "../elsewhere");
    link("in/z/loop", "..");
    assertThat(kifu("convert ~in -o ~out")).isEqualTo(0);
    assertThat(files("out")).containsExactly("far/b.sgf", "z/a.sgf");
  }

  @Test
  void theClosingCountNamesWhatWasPassedOver() throws IOException {
    put("a.zip", zip(member("a.sgf", GAME), member("a.TXT", "")));
    put("b.txt", "");
    put("README", "");
    put(".c.sgf", GAME);
    String count =
        "1 game: 1 done, 0 warned, 0 failed; 4 files passed over: 2 .txt, 1 hidden, 1 without extension\n";
    assertThat(kifu("check ~")).isEqualTo(0);
    assertThat(out).isEqualTo(count);
    assertThat(kifu("convert ~ --to sgf")).isEqualTo(0);
    assertThat(err).isEqualTo(count);
  }

  @Test
  void twoEntriesOfOneNameGetAFileEach() throws IOException {
    put(
        "a.zip",
        zip(
            member("a.sgf", GAME),
            member("a.sgf", "(;PB[Bob])"),
            member("b.zip", zip(member("a.sgf", GAME)))));
    assertThat(kifu("convert ~a.zip -o ~out")).isEqualTo(0);
    assertThat(files("out")).containsExactly("a.sgf", "a (2).sgf", "b/a.sgf");
    assertThat(get("out/a (2).sgf")).contains("Bob");
  }

  static Stream<Arguments> inputsThatWouldShrink() {
    return Stream.of(
        Arguments.of("a.sgf", "(;CA[UTF-8]C[a\u00ff];B[pd])".getBytes(ISO_8859_1), ""),
        Arguments.of("a.sgf", "(;C[这是一盘非常精彩的对局];B[pd])".getBytes(Charset.forName("GBK")), ""),
        Arguments.of("a.sgf", ("Dear Bob, " + GAME).getBytes(UTF_8), ""),
        Arguments.of("a.usi", "startpos moves 7g7f\nstartpos moves 5e5d\n".getBytes(UTF_8), ""),
        Arguments.of("a.sgf", "(;(;B[pd])(;B[dd]))".getBytes(UTF_8), " --main-line"),
        Arguments.of("a.usi", "# my encoding=UTF-8\nstartpos moves 7g7f\n".getBytes(UTF_8), ""),
        Arguments.of(
            "a.kif",
            "# my encoding=UTF-8\n1 ７六歩(77)\n".getBytes(UTF_8),
            " --output-encoding Shift_JIS"),
        Arguments.of("a.usi", "1 ７六歩(77)\n*注\n".getBytes(UTF_8), ""));
  }

  @ParameterizedTest
  @MethodSource("inputsThatWouldShrink")
  void forceReplacesNoInputByLess(String name, byte[] bytes, String options) throws IOException {
    put(name, bytes);
    for (String output : new String[] {name, ""}) {
      String format = " --to " + name.substring(2);
      assertThat(kifu("convert ~" + name + " --force -o ~" + output + format + options))
          .isEqualTo(1);
      assertThat(err).contains(name + " is left as it was, because ");
      assertThat(Files.readAllBytes(folder.resolve(name))).isEqualTo(bytes);
      assertThat(files("")).containsExactly(name);
    }
  }

  @Test
  void aWarningThatLosesNothingDoesNotKeepAnInputFromBeingReplaced() throws IOException {
    put("a.usi", "sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves P*5e");
    assertThat(kifu("convert ~a.usi -o ~a.usi --force")).isEqualTo(0);
    assertThat(err).contains("warning");
    assertThat(get("a.usi")).isEqualTo("position sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves P*5e\n");
  }

  @Test
  void mergeReplacesNoInputUnderAnyName() throws IOException {
    put("in/a.sgf", GAME);
    link("book.sgf", "in/a.sgf");
    assertThat(kifu("merge ~in -o ~book.sgf --force")).isEqualTo(1);
    assertThat(err).contains("is an input");
    assertThat(get("in/a.sgf")).isEqualTo(GAME);
  }

  @Test
  void aLinkIsWrittenThrough() throws IOException {
    put("real.sgf", GAME);
    link("a.sgf", "real.sgf");
    link("b.sgf", "not-yet.sgf");
    assertThat(kifu("convert ~a.sgf -o ~a.sgf --force")).isEqualTo(0);
    assertThat(kifu("convert ~a.sgf -o ~b.sgf --force")).isEqualTo(0);
    assertThat(Files.isSymbolicLink(folder.resolve("a.sgf"))).isTrue();
    assertThat(get("real.sgf")).contains("FF[4]");
    assertThat(get("not-yet.sgf")).isEqualTo(get("real.sgf"));
  }

  @Test
  void whatWasPrintedBeforeACrashReachesTheOutput() throws IOException {
    put("a.sgf", GAME);
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    OutputStream crashesOnce =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int start, int length) {
            if (new String(bytes, start, length, UTF_8).contains("missing.sgf")) {
              throw new OutOfMemoryError();
            }
          }
        };
    String[] line = {"convert", folder + "/a.sgf", folder + "/missing.sgf", "--to", "sgf"};
    Console console =
        new Console(System.in, new BufferedOutputStream(results), crashesOnce, false, false);
    assertThat(Main.run(line, console)).isEqualTo(1);
    assertThat(results.toString(UTF_8)).contains("PB[Ann]");
  }

  @Test
  void aClosedPipeHidesNoFailure() throws IOException {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int oneByte) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    put("warned.sgf", "(;B[aa];W[aa])");
    put("bad.usi", "startpos moves 5e5d");
    assertThat(kifu("check ~warned.sgf ~bad.usi", closed)).isEqualTo(1);
    assertThat(kifu("check ~warned.sgf", closed)).isEqualTo(0);
    assertThat(kifu("convert ~bad.usi ~warned.sgf --to sgf", closed)).isEqualTo(1);
  }
}
