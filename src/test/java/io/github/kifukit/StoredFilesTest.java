package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.testing.KifuProcess;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What users stored with an earlier release still opens whole. kifukit 0.1.0 wrote the files in
 * testdata/version-1 and 0.2.0 those in version-2. Each expected.jsonl is that release's {@code
 * info --json --nodes} of them. Never renew any of these.
 */
class StoredFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"testdata/version-1", "testdata/version-2"})
  void eachFileHoldsAllThatItsOwnReleaseSawInIt(Path folder) throws Exception {
    List<String> then = Files.readAllLines(folder.resolve("expected.jsonl"));
    List<String> names = new ArrayList<>();
    for (String game : then) {
      names.add(valuesByPath(game).get("/file"));
    }
    List<String> files = names.stream().distinct().toList();
    assertThat(files).hasSize(Records.filesIn(folder.toString()).size());

    List<String> now = info(folder, files);
    assertThat(now).hasSize(then.size());
    for (int i = 0; i < then.size(); i++) {
      Map<String, String> expected = valuesByPath(then.get(i));
      // These are spellings, which may change. What they mean is compared under its own name.
      expected.keySet().removeIf(path -> path.contains("/properties/KK"));
      if (names.get(i).startsWith("repeated-")) {
        // The next test has the warnings that these get today.
        expected.keySet().removeIf(path -> path.startsWith("/warnings"));
      }
      assertWithMessage(names.get(i))
          .that(valuesByPath(now.get(i)))
          .containsAtLeastEntriesIn(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"testdata/version-1", "testdata/version-2"})
  void aGameThatLooksLikeTwoOpensWholeWithAWarning(Path folder) throws IOException {
    for (String extension : List.of("kif", "ki2u", "csa")) {
      GameRecord game = Kifu.read(folder.resolve("repeated-players." + extension));
      assertThat(game.info().headers().stream().map(Header::value))
          .containsAtLeast("見本甲", "見本乙", "見本丙", "見本丁")
          .inOrder();
      assertThat(game.warnings().stream().map(Diagnostic::kind))
          .containsExactly(Diagnostic.Kind.INCONSISTENT);
    }
    GameRecord game = Kifu.read(folder.resolve("repeated-root.sgf"));
    assertThat(game.root().child(0).childCount()).isEqualTo(3);
    assertThat(game.warnings().stream().map(Diagnostic::line)).containsExactly(4, 6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1/annotated",
        "1/bishop-exchange",
        "1/handicap",
        "1/mate-in-one",
        "2/annotated",
        "2/engines"
      })
  void theFormatsThatHeldEverythingGiveOneRecord(String name) throws IOException {
    String stem = "testdata/version-" + name;
    GameRecord kif = Kifu.read(Path.of(stem + ".kifu"));
    assertThat(Kifu.read(Path.of(stem + ".sgf"))).isEqualTo(kif);
    assertThat(Kifu.read(Path.of(stem + ".jkf"))).isEqualTo(kif);
  }

  @Test
  void textThatLooksLikeDamageStaysText() {
    String stored =
        """
        (;GM[1]FF[4]CA[UTF-8]PB[a\\];B[aa]PW[b\\]EV[c]
        ;B[pd]C[try ;W[dd]
        ;W[dp]C[x\\])(;B[cc])
        """;
    GameRecord record = Kifu.read(stored, Format.SGF);
    assertThat(record.info().black()).hasValue("a];B[aa");
    assertThat(record.info().white()).hasValue("b]EV[c");
    assertThat(record.nodes().flatMap(node -> node.comment().stream()).map(Object::toString))
        .containsExactly("try ;W[dd", "x])(;B[cc");
    assertThat(record.moves().toString()).isEqualTo("[B[pd], W[dp]]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PB", "GC", "XX"})
  void aHeaderThatEndsLikeAMoveStaysText(String id) {
    String stored = "(;GM[1]FF[4]CA[UTF-8]" + id + "[try;W[dd]\n;B[pd];W[dp])\n";
    GameRecord record = Kifu.read(stored, Format.SGF);
    assertThat(record.info().get(id)).hasValue("try;W[dd");
    assertThat(record.moves().toString()).isEqualTo("[B[pd], W[dp]]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"try\n;W[dd", "try\n(;W[dd", "see\nTR[dd"})
  void aCommentWhoseLastLineLooksLikeAPropertyStaysText(String comment) {
    String stored = "(;GM[1]FF[4]CA[UTF-8]\n;B[pd]C[" + comment + "]\n;W[dp];B[pp])\n";
    GameRecord record = Kifu.read(stored, Format.SGF);
    assertThat(record.root().child(0).comment().orElseThrow().text()).isEqualTo(comment);
    assertThat(record.moves().toString()).isEqualTo("[B[pd], W[dp], B[pp]]");
  }

  @Test
  void soDoesTextThatWasStoredAsAStringWithoutAnEncoding() {
    GameRecord record = Kifu.read("(;GM[1]FF[4]\n;B[pd]C[try ;W[dd]\n;W[dp])\n", Format.SGF);
    assertThat(record.root().child(0).comment().orElseThrow().text()).isEqualTo("try ;W[dd");
    assertThat(record.moves().toString()).isEqualTo("[B[pd], W[dp]]");
  }

  private static List<String> info(Path folder, List<String> names) throws Exception {
    ProcessBuilder info = KifuProcess.of(List.of(), "info", "--json", "--nodes");
    info.command().addAll(names);
    Process process =
        info.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
  }

  /** Returns each value by its JSON pointer, and each array's length by the array's. */
  private static Map<String, String> valuesByPath(String json) throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      int entries = 0;
      while (parser.nextToken() != null) {
        String path = parser.getParsingContext().pathAsPointer().toString();
        if (parser.currentToken().isScalarValue()) {
          values.put(path, parser.getText());
        } else if (parser.hasToken(JsonToken.END_ARRAY)) {
          values.put(path, entries + " entries");
        }
        entries = parser.getParsingContext().getEntryCount();
      }
    }
    return values;
  }
}
