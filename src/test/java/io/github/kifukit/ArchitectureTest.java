package io.github.kifukit;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports point one way. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/io/github/kifukit");

  /** Each package may import those after it. The front door is the empty name. */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "batch",
          "",
          "read",
          "write",
          "vocabulary",
          "record",
          "property",
          "shogi",
          "go",
          "game",
          "driver",
          "syntax",
          "diagnostic",
          "files",
          "text");

  @Test
  void packagesImportOnlyWhatLiesBelowThemAndFewSeeAntlr() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path below = SOURCES.relativize(file);
        String own = below.getNameCount() == 1 ? "" : below.getName(0).toString();
        String source = Files.readString(file);
        for (MatchResult used :
            Pattern.compile("import io\\.github\\.kifukit\\.([a-z]*)")
                .matcher(source)
                .results()
                .toList()) {
          assertWithMessage("%s imports %s", below, used.group(1))
              .that(LAYERS.indexOf(used.group(1)))
              .isAtLeast(LAYERS.indexOf(own));
        }
        if (!own.equals("read") && !own.equals("driver")) {
          assertWithMessage(below.toString()).that(source).doesNotContain("import org.antlr");
        }
      }
    }
  }
}
