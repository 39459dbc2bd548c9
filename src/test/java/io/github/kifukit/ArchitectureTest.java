package io.github.kifukit;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports point one way. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/io/github/kifukit");

  /**
   * Each package may import those after it. The front door is the empty name, and a package that is
   * not listed belongs to the nearest one around it.
   */
  private static final List<String> LAYERS =
      List.of(
          "internal.cli",
          "engine",
          "export",
          "search",
          "book",
          "batch",
          "render",
          "internal.fields",
          "opening",
          "problem",
          "edit",
          "",
          "internal.format",
          "internal.read",
          "internal.match",
          "internal.draw",
          "internal.write",
          "internal.dialect",
          "record",
          "internal.dialect.analysis",
          "internal.dialect.amount",
          "internal.property",
          "property",
          "shogi",
          "go",
          "game",
          "internal.work",
          "internal.files",
          "internal.decode",
          "internal.antlr",
          "syntax",
          "diagnostic",
          "internal.text");

  private static final List<String> LAYERS_WITH_ANTLR =
      List.of("internal.read", "internal.dialect.analysis", "internal.antlr", "syntax");

  /** Any mention counts: an import, a static import or a qualified name. */
  private static final Pattern MENTION =
      Pattern.compile("io\\.github\\.kifukit\\.((?:[a-z]\\w*\\.?)*)");

  private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(/?\\*|//).*");

  @Test
  void packagesUseOnlyWhatLiesBelowThemAndFewSeeAntlr() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path below = SOURCES.relativize(file);
        String own = layerOf(below.toString().replace(File.separatorChar, '.'));
        assertWithMessage("%s is in a package that needs a place in LAYERS", below)
            .that(own.isEmpty() && below.getNameCount() > 1)
            .isFalse();
        String code = codeOf(file);
        for (MatchResult used : MENTION.matcher(code).results().toList()) {
          assertWithMessage("%s uses %s", below, used.group())
              .that(layerOf(used.group(1)))
              .isIn(LAYERS.subList(LAYERS.indexOf(own), LAYERS.size()));
        }
        if (!LAYERS_WITH_ANTLR.contains(own)) {
          assertWithMessage("%s uses ANTLR", below).that(code.contains("org.antlr")).isFalse();
        }
      }
    }
  }

  /** The layers alone would let a package and one inside it import each other. */
  @Test
  void noPackagesFormACircle() throws IOException {
    Map<String, Set<String>> uses = new TreeMap<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String own =
            SOURCES.relativize(file.getParent()).toString().replace(File.separatorChar, '.');
        MENTION
            .matcher(codeOf(file))
            .results()
            .map(used -> used.group(1).replaceFirst("\\.$", ""))
            .filter(used -> !used.equals(own))
            .forEach(uses.computeIfAbsent(own, unused -> new TreeSet<>())::add);
      }
    }
    boolean shrunk = true;
    while (shrunk) {
      shrunk = uses.values().removeIf(used -> used.stream().noneMatch(uses::containsKey));
    }
    assertWithMessage("packages in a circle, or above one").that(uses).isEmpty();
  }

  private static String codeOf(Path file) throws IOException {
    return COMMENT.matcher(Files.readString(file)).replaceAll("");
  }

  private static String layerOf(String name) {
    return LAYERS.stream()
        .filter(layer -> (name + ".").startsWith(layer + "."))
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }
}
