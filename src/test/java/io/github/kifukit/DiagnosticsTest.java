package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.testing.Records;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad inputs and their exact messages. Renew them with -Dgolden=write, and read the difference. */
class DiagnosticsTest {
  private static final Path GOLDEN = Path.of("testdata/diagnostics.txt");

  @Test
  void eachBadInputGivesItsMessages() throws IOException {
    StringBuilder actual = new StringBuilder();
    for (String example :
        Files.readString(GOLDEN).substring("=== ".length()).split("(?m)^=== ", -1)) {
      String name = example.substring(0, example.indexOf('\n'));
      String input = example.substring(name.length() + 1, example.indexOf("--- says\n"));
      actual.append("=== ").append(name).append('\n').append(input).append("--- says\n");
      for (ReadResult game :
          Kifu.reader()
              .checkingRules()
              .games(new ByteArrayInputStream(input.getBytes(UTF_8)), name)) {
        game.diagnostics().forEach(diagnostic -> actual.append(diagnostic.render()).append('\n'));
      }
    }
    Records.assertGolden(GOLDEN, actual.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,windows-1252",
    "windows-31j,UTF-8",
    "windows-31j,ISO-8859-1",
    "UTF-8,windows-31j"
  })
  void aFileDestroyedByReEncodingIsRefusedByName(Charset real, Charset mistaken)
      throws IOException {
    byte[] destroyed =
        new String(
                Files.readString(Path.of("testdata/bishop-exchange.kifu")).getBytes(real), mistaken)
            .getBytes(UTF_8);
    assertThat(assertThrows(ReadException.class, () -> Kifu.read(destroyed, Format.KIF)))
        .hasMessageThat()
        .contains("re-encoding");
  }

  @Test
  void anExceptionKeepsItsDiagnosticsWhenItIsSentToAnotherProcess() throws Exception {
    ReadException thrown = assertThrows(ReadException.class, () -> Records.kif("1 ２五歩(26)"));
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(sent)) {
      out.writeObject(thrown);
    }
    Object received =
        new ObjectInputStream(new ByteArrayInputStream(sent.toByteArray())).readObject();
    assertThat(((ReadException) received).diagnostics()).isEqualTo(thrown.diagnostics());
  }

  @Test
  void anotherFormatIsNamed() {
    assertThat(assertThrows(ReadException.class, () -> Kifu.read("(;GM[1];B[aa])", Format.KIF)))
        .hasMessageThat()
        .contains("this is SGF, not KIF");
  }

  @Test
  void aLongLineIsCutAroundThePlaceAndNeverObeyed() {
    Diagnostic warning =
        Records.sgf("(;C[" + "字".repeat(200) + "\u001b[2J];B[zz]C[" + "x".repeat(200) + "])")
            .warnings()
            .get(0);
    assertThat(Terminal.width(warning.excerpt())).isAtMost(122);
    assertThat(warning.excerpt()).doesNotContain("\u001b");
    assertThat(Terminal.width(warning.excerpt().substring(0, warning.excerpt().indexOf("B[zz]"))))
        .isEqualTo(warning.caret());
  }
}
