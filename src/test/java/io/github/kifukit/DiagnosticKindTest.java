package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticKindTest {
  private static ReadResult first(KifuReader reader, String text) {
    return reader.games(text.replace('/', '\n')).iterator().next();
  }

  private static List<Kind> kinds(List<Diagnostic> found) {
    return found.stream().map(Diagnostic::kind).distinct().toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KIF | <html><body>gone<body>              | NOT_A_RECORD
          USI | position startpos moves 7g7         | UNREADABLE
          USI | position startpos moves 5e5d        | IMPOSSIBLE
          KIF | 1 ７六歩(77)/3 ２六歩(27)           | IMPOSSIBLE
          SGF | (;B[aa];W[bb]                       | CUT_SHORT
          JKF | {"header":{},"moves":[{}            | CUT_SHORT
          KIF | 1 ７六歩(77)/hello there/2 ３四歩(33) | SKIPPED
          SGF | (;B[aa](W[bb]))                     | REPAIRED
          SGF | (;PB[Ann PW[Bob];B[aa])             | SUSPICIOUS
          KIF | 1 ７六歩(77)/まで9手で先手の勝ち    | INCONSISTENT
          SGF | (;SZ[9];B[pp])                      | ILLEGAL_MOVE
          """)
  void aProblemHasItsKindInStrictModeToo(Format format, String text, Kind kind) {
    KifuReader reader = Kifu.reader().withFormat(format);
    assertThat(kinds(first(reader, text).diagnostics())).containsExactly(kind);
    assertThat(first(reader.strict(), text).firstOmission().map(Diagnostic::kind)).hasValue(kind);
  }

  @Test
  void eachLimitHasAKind() {
    KifuReader reader = Kifu.reader().withFormat(Format.SGF);
    String text = "(;SZ[9](;B[pp](;W[qq](;B[rr]))))";
    assertThat(kinds(first(reader.withLimits(new Limits(8, 9, 9)), text).diagnostics()))
        .containsExactly(Kind.SIZE_LIMIT);
    assertThat(kinds(first(reader.withLimits(new Limits(99, 1, 9)), text).diagnostics()))
        .containsExactly(Kind.NESTING_LIMIT);
    assertThat(kinds(first(reader.withLimits(new Limits(99, 9, 1)), text).diagnostics()))
        .containsExactly(Kind.ILLEGAL_MOVE, Kind.DIAGNOSTICS_LIMIT);
  }

  @Test
  void replacedBytesAreAnOmission() {
    byte[] bytes = "(;B[aa]\nC[café])".getBytes(ISO_8859_1);
    ReadResult game = Kifu.reader().withEncoding(UTF_8).games(bytes).iterator().next();
    Diagnostic omission = game.firstOmission().orElseThrow();
    assertThat(omission.kind()).isEqualTo(Kind.ENCODING);
    assertThat(omission.line()).isEqualTo(2);
  }

  @Test
  void aSecondGameHasAKind() {
    ReadException refusal =
        assertThrows(ReadException.class, () -> Kifu.reader().read("(;B[aa])(;B[bb])"));
    assertThat(kinds(refusal.diagnostics())).containsExactly(Kind.SEVERAL_GAMES);
  }

  @Test
  void theFirstOmissionIsNotTheFirstWarning() {
    KifuReader reader = Kifu.reader().withFormat(Format.SGF);
    assertThat(first(reader, "(;SZ[9];B[pp])").firstOmission()).isEmpty();
    assertThat(
            first(reader, "(;SZ[9];B[pp]/?? ;W[aa]/?? ;B[bb])")
                .firstOmission()
                .map(Diagnostic::line))
        .hasValue(2);
  }

  @Test
  void aRemarkThatGetsNoWarningHasItsPlace() {
    ReadResult game =
        first(
            Kifu.reader().withFormat(Format.USI),
            "/ # encoding=UTF-8/# encoding=ASCII/position startpos/");
    assertThat(game.diagnostics()).isEmpty();
    Diagnostic omission = game.firstOmission().orElseThrow();
    assertThat(omission.kind()).isEqualTo(Kind.SKIPPED);
    assertThat(omission.line()).isEqualTo(2);
    assertThat(omission.column()).isEqualTo(2);
  }
}
