package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.testing.KifuProcess;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the command with the properties that Java sets on a Japanese Windows, or elsewhere. */
class WindowsConsoleTest {
  @ParameterizedTest
  @CsvSource({
    "Windows 11, sun.stdout.encoding, 12, windows-31j",
    "Windows 11, stdout.encoding,     12, windows-31j",
    "Windows 11, stdout.encoding,     2,  UTF-8",
    "Linux,      stdout.encoding,     12, UTF-8"
  })
  void onlyAWindowsConsoleGetsItsCodePage(
      String system, String property, String terminals, String expected) throws Exception {
    Process kifu =
        KifuProcess.of(
                List.of(
                    "-XX:TieredStopAtLevel=1",
                    "-Dos.name=" + system,
                    "-D" + property + "=ms932",
                    "-Dkifu.terminals=" + terminals),
                "convert",
                "testdata/mate-in-one.kifu")
            .start();
    assertThat(new String(kifu.getInputStream().readAllBytes(), expected)).contains("作品名：頭金");
  }
}
