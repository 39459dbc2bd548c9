package io.github.kifukit.assembly;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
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

  /** Its parent is the pom at the top of the collection, for which the zip has a stand-in. */
  private static final String POM =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <parent>
          <groupId>org.antlr.grammars</groupId>
          <artifactId>grammarsv4</artifactId>
          <version>1.0-SNAPSHOT</version>
        </parent>
        <artifactId>%1$s</artifactId>
        <name>%2$s grammar</name>
        <build>
          <plugins>
            <plugin>
              <groupId>org.antlr</groupId>
              <artifactId>antlr4-maven-plugin</artifactId>
              <version>${antlr.version}</version>
              <configuration>
                <sourceDirectory>${basedir}</sourceDirectory>
                <libDirectory>${basedir}</libDirectory>
                <inputEncoding>UTF-8</inputEncoding>
                <includes>
                  <include>%2$sLexer.g4</include>
                  <include>%2$sParser.g4</include>
                </includes>
              </configuration>
              <executions>
                <execution>
                  <goals>
                    <goal>antlr4</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
            <plugin>
              <groupId>com.khubla.antlr</groupId>
              <artifactId>antlr4test-maven-plugin</artifactId>
              <version>${antlr4test-maven-plugin.version}</version>
              <configuration>
                <grammarName>%2$s</grammarName>
                <entryPoint>%3$s</entryPoint>
                <exampleFiles>examples/</exampleFiles>
                <fileEncoding>UTF-8</fileEncoding>
              </configuration>
              <executions>
                <execution>
                  <goals>
                    <goal>test</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
          </plugins>
        </build>
      </project>
      """;

  private static final String PARENT_POM =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- Stands in for the pom at the top of antlr/grammars-v4, so that `mvn test` works here. -->
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>org.antlr.grammars</groupId>
        <artifactId>grammarsv4</artifactId>
        <version>1.0-SNAPSHOT</version>
        <packaging>pom</packaging>
        <modules>
      %s  </modules>
        <properties>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
          <maven.compiler.source>11</maven.compiler.source>
          <maven.compiler.target>11</maven.compiler.target>
          <antlr.version>4.13.2</antlr.version>
          <antlr4test-maven-plugin.version>1.22</antlr4test-maven-plugin.version>
        </properties>
        <dependencies>
          <dependency>
            <groupId>org.antlr</groupId>
            <artifactId>antlr4-runtime</artifactId>
            <version>${antlr.version}</version>
          </dependency>
        </dependencies>
      </project>
      """;

  /** From this heading on, the README is about files that only the checkout has. */
  private static final String CHECKOUT_PART = "\n## Debugging in an IDE";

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
    Path collection = Path.of(args[1]);
    Set<String> modules = new TreeSet<>();
    try (DirectoryStream<Path> parsers = Files.newDirectoryStream(grammars, "*Parser.g4")) {
      for (Path parser : parsers) {
        String name = parser.getFileName().toString().replace("Parser.g4", "");
        String format = name.toLowerCase(Locale.ROOT);
        layOut(name, format, grammars, Files.createDirectories(collection.resolve(format)));
        modules.add("    <module>" + format + "</module>\n");
      }
    }
    Files.writeString(
        collection.resolve("pom.xml"), PARENT_POM.formatted(String.join("", modules)));
    String readme = Files.readString(grammars.resolve("README.md"));
    Files.writeString(
        collection.resolve("README.md"), readme.substring(0, readme.indexOf(CHECKOUT_PART)));
  }

  private static void layOut(String name, String format, Path grammars, Path folder)
      throws IOException {
    copyWithImports(name + "Lexer", grammars, folder);
    String parser = copyWithImports(name + "Parser", grammars, folder);
    String start = first(RULE, parser);
    Files.writeString(folder.resolve("desc.xml"), DESCRIPTION.formatted(name, start));
    Files.writeString(folder.resolve("pom.xml"), POM.formatted(format, name, start));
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
