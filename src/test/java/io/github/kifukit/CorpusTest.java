package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.filesIn;
import static org.junit.jupiter.api.Assertions.assertAll;

import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.Outcomes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The round-trip laws on every file of a folder. */
class CorpusTest {
  @Test
  void ourOwnFilesAreAllReadAndWritten() throws IOException {
    Outcomes outcomes = obeyLaws("testdata");
    assertThat(outcomes.kinds()).contains("kif read");
    assertThat(outcomes.kinds().stream().filter(kind -> kind.contains("refused")).toList())
        .isEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "corpus", matches = ".+")
  void asManyGamesOfTheCorpusAreReadAndWrittenAsBefore() throws IOException {
    String corpus = System.getProperty("corpus");
    obeyLaws(corpus).assertPinned(corpus, "laws");
  }

  private static Outcomes obeyLaws(String folder) throws IOException {
    Outcomes outcomes = new Outcomes();
    assertAll(filesIn(folder).stream().map(file -> () -> obeyLaws(file, outcomes)));
    return outcomes;
  }

  private static void obeyLaws(Path file, Outcomes outcomes) throws IOException {
    try (Games games = Kifu.reader().games(file)) {
      assertWithMessage("it gives a game or an error").that(games.iterator().hasNext()).isTrue();
      Laws.assertSurvives(Files.readAllBytes(file), games.iterator().next().format(), outcomes);
    } catch (RuntimeException | AssertionError failure) {
      throw new AssertionError(file + ": " + failure.getMessage(), failure);
    }
  }
}
