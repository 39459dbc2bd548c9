package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.GibParser;
import io.github.kifukit.syntax.NgfParser;
import io.github.kifukit.syntax.StrictCsaLexer;
import io.github.kifukit.syntax.StrictCsaParser;
import io.github.kifukit.syntax.StrictKi2Lexer;
import io.github.kifukit.syntax.StrictKi2Parser;
import io.github.kifukit.syntax.StrictKifLexer;
import io.github.kifukit.syntax.StrictKifParser;
import io.github.kifukit.syntax.StrictSgfLexer;
import io.github.kifukit.syntax.StrictSgfParser;
import io.github.kifukit.syntax.StrictUsiLexer;
import io.github.kifukit.syntax.StrictUsiParser;
import io.github.kifukit.syntax.UgfParser;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import io.github.kifukit.testing.ServerSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.tree.ParseTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rule strictFile takes what a specification allows, and refuses the rest. */
class StrictGrammarsTest {
  private static Parser parser(Format format, String text) {
    CharStream in = CharStreams.fromString(text);
    return switch (format) {
      case KIF -> new StrictKifParser(new CommonTokenStream(new StrictKifLexer(in)));
      case KI2 -> new StrictKi2Parser(new CommonTokenStream(new StrictKi2Lexer(in)));
      case SGF -> new StrictSgfParser(new CommonTokenStream(new StrictSgfLexer(in)));
      case CSA -> new StrictCsaParser(new CommonTokenStream(new StrictCsaLexer(in)));
      case USI -> new StrictUsiParser(new CommonTokenStream(new StrictUsiLexer(in)));
      case GIB -> new GibParser(tolerantTokens(format, in));
      case NGF -> new NgfParser(tolerantTokens(format, in));
      default -> new UgfParser(tolerantTokens(format, in));
    };
  }

  private static TokenStream tolerantTokens(Format format, CharStream in) {
    return new CommonTokenStream(Grammars.ALL.get(format).stockLexer(in));
  }

  private static ParseTree parse(Parser parser) throws ReflectiveOperationException {
    parser.removeErrorListeners();
    return (ParseTree) parser.getClass().getMethod("strictFile").invoke(parser);
  }

  private static void assertStrict(boolean expected, Format format, String text)
      throws ReflectiveOperationException {
    Parser parser = parser(format, text);
    parse(parser);
    assertWithMessage(text).that(parser.getNumberOfSyntaxErrors() == 0).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "SGF", "CSA", "USI"})
  void sentencesOfTheRulesPassAndDamagedOnesFail(Format format) throws Exception {
    Sentences sentences =
        format == Format.KIF || format == Format.KI2
            ? new Sentences("kakinoki", format.id())
            : new Sentences(format.id());
    for (int i = 0; i < 200; i++) {
      Sentences.Sentence sentence = sentences.next();
      String text = sentence.text();
      assertStrict(true, format, text);
      assertStrict(true, format, "\uFEFF" + text.stripTrailing().replace("\n", "\r\n"));
      assertWithMessage(text).that(Grammars.tree(format, text)).isNotNull();
      assertThat(sentence.damaged()).isNotEmpty();
      for (String damaged : sentence.damaged()) {
        assertStrict(false, format, damaged);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "SGF", "CSA", "USI"})
  void theShogiThatWeWritePasses(Format format) throws ReflectiveOperationException {
    for (int seed = 0; seed < 100; seed++) {
      assertStrict(true, format, Kifu.toText(new RandomGames(seed).shogi(), format));
    }
    assertStrict(true, format, Kifu.toText(GameRecord.shogi().build(), format));
  }

  @Test
  void theGoThatWeWritePasses() throws ReflectiveOperationException {
    for (int seed = 0; seed < 100; seed++) {
      // The random komi is any text, which a sound game does not have.
      GameRecord game = new RandomGames(seed).go().edit().set(Field.KOMI, "6.5").build();
      assertStrict(true, Format.SGF, Kifu.toText(game, Format.SGF));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KIF | 1 ７六歩(77) | 1 ７六歩(00)
          KIF | 1 ７六歩(77) | 1 ７六歩(77) (
          KIF | 1 ７六歩(77) ( 0:59/00:00:59) | 1 ７六歩(77) ( 0:99/::::
          KIF | 1 投了 | 変化：3手
          KI2 | ▲投了 | 変化：3手
          KI2 | ▲５八金右上 | ▲５八金右上打
          SGF | (;FOO[x]) | (;foo_1[x])
          SGF | (;AB[aa][bb]) | (;B[aa][bb])
          """)
  void rightIsToldFromWrong(Format format, String right, String wrong)
      throws ReflectiveOperationException {
    String heading = format == Format.KIF ? "手数----指手---------消費時間--\n" : "";
    assertStrict(true, format, heading + right);
    assertStrict(false, format, heading + wrong);
    assertStrict(false, format, wrong);
  }

  @ParameterizedTest
  @EnumSource(names = {"GIB", "NGF", "UGF"})
  void aServersFilePassesAndADamagedOneFails(Format format) throws ReflectiveOperationException {
    String text = ServerSamples.of(format);
    assertStrict(true, format, text);
    assertStrict(false, format, text.replaceFirst("STO|PMAC|GC,W1", "hello"));
    assertStrict(false, format, "<html>\n<h1>404</h1>");
  }

  @ParameterizedTest
  @CsvSource({"KIF,variations", "KI2,modifiers", "SGF,variations", "CSA,games", "USI,positions"})
  void theExamplesGiveTheirTrees(Format format, String name) throws Exception {
    Path example = Path.of("grammars/examples", name + ".strict" + format.id());
    String text = Files.readString(example);
    Parser parser = parser(format, text);
    String tree = parse(parser).toStringTree(parser);
    Records.assertGolden(Path.of(example + ".tree"), tree + "\n");
    assertThat(
            InterpreterTest.interpret(
                Path.of("grammars"), "Strict" + Grammars.nameOf(format), text))
        .isEqualTo(tree);
  }

  @Test
  void kifAndKi2HaveTheSameSharedRules() throws IOException {
    assertThat(ShogiGrammarsTest.sharedRules("StrictKi2"))
        .isEqualTo(ShogiGrammarsTest.sharedRules("StrictKif"));
  }
}
