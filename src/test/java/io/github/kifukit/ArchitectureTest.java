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
          "export",
          "search",
          "book",
          "batch",
          "render",
          "view",
          "edit",
          "",
          "format",
          "read",
          "write",
          "vocabulary",
          "record",
          "analysis",
          "property",
          "shogi",
          "go",
          "game",
          "driver",
          "syntax",
          "diagnostic",
          "files",
          "text");

  /** Any mention counts: an import, a static import or a qualified name. */
  private static final Pattern MENTION =
      Pattern.compile("io\\.github\\.kifukit\\.([a-z]\\w*|(?=[A-Z*]))");

  private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(/?\\*|//).*");

  @Test
  void packagesUseOnlyWhatLiesBelowThemAndFewSeeAntlr() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path below = SOURCES.relativize(file);
        String own = below.getNameCount() == 1 ? "" : below.getName(0).toString();
        assertWithMessage("%s is in a package that needs a place in LAYERS", below)
            .that(LAYERS)
            .contains(own);
        String code = COMMENT.matcher(Files.readString(file)).replaceAll("");
        for (MatchResult used : MENTION.matcher(code).results().toList()) {
          assertWithMessage("%s uses %s", below, used.group())
              .that(used.group(1))
              .isIn(LAYERS.subList(LAYERS.indexOf(own), LAYERS.size()));
        }
        if (!List.of("read", "analysis", "driver", "syntax").contains(own)) {
          assertWithMessage("%s uses ANTLR", below).that(code.contains("org.antlr")).isFalse();
        }
      }
    }
  }
}
