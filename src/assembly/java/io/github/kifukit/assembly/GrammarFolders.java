package io.github.kifukit.assembly;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lays the flat folder of grammars out as the collection antlr/grammars-v4 wants them: a folder for
 * each format, which needs nothing outside it. The build runs this file from source.
 */
public final class GrammarFolders {
  private static final String DESCRIPTION =
      """
      <?xml version="1.0" encoding="UTF-8" ?>
      <desc xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../_scripts/desc.xsd">
         <targets>Java;JavaScript;Python3</targets>
         <grammar-name>%s</grammar-name>
         <test>
            <entry-point>%s</entry-point>
         </test>
      </desc>
      """;

  private static final String README =
      """
      # %s

      %s

      From kifukit, under the MIT licence. Generate with `antlr4 -encoding UTF-8 %s*.g4`.
      """;

  private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\w+);");
  private static final Pattern RULE = Pattern.compile("(?m)^([a-z]\\w*)\\s*:");
  private static final Pattern OPENING_COMMENT = Pattern.compile("\\A((?://.*\n)+)");

  private GrammarFolders() {}

  /** Takes the flat folder, and the folder to fill. */
  public static void main(String[] args) throws IOException {
    Path grammars = Path.of(args[0]);
    try (DirectoryStream<Path> parsers = Files.newDirectoryStream(grammars, "*Parser.g4")) {
      for (Path parser : parsers) {
        layOut(
            parser.getFileName().toString().replace("Parser.g4", ""), grammars, Path.of(args[1]));
      }
    }
  }

  private static void layOut(String name, Path grammars, Path collection) throws IOException {
    String format = name.toLowerCase(Locale.ROOT);
    Path folder = Files.createDirectories(collection.resolve(format));
    copyWithImports(name + "Lexer", grammars, folder);
    String parser = copyWithImports(name + "Parser", grammars, folder);
    Files.writeString(folder.resolve("desc.xml"), DESCRIPTION.formatted(name, first(RULE, parser)));
    String about = first(OPENING_COMMENT, parser).replaceAll("(?m)^// ?", "").strip();
    Files.writeString(folder.resolve("readme.md"), README.formatted(name, about, name));
    copyExamples(format, grammars.resolve("examples"), folder.resolve("examples"));
  }

  /** Returns the grammar's text. */
  private static String copyWithImports(String grammar, Path from, Path to) throws IOException {
    String text = Files.readString(from.resolve(grammar + ".g4"));
    Files.writeString(to.resolve(grammar + ".g4"), text);
    for (Matcher imported = IMPORT.matcher(text); imported.find(); ) {
      copyWithImports(imported.group(1), from, to);
    }
    return text;
  }

  private static void copyExamples(String format, Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (DirectoryStream<Path> examples = Files.newDirectoryStream(from, "*." + format)) {
      for (Path example : examples) {
        String name = example.getFileName().toString();
        Files.write(to.resolve(name), Files.readAllBytes(example));
        // The collection's trees have no line break at their end.
        Files.writeString(
            to.resolve(name + ".tree"),
            Files.readString(from.resolve(name + ".tree")).stripTrailing());
      }
    }
  }

  private static String first(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().orElseThrow().group(1);
  }
}
