package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.syntax.CsaParser;
import io.github.kifukit.syntax.GibParser;
import io.github.kifukit.syntax.Ki2Lexer;
import io.github.kifukit.syntax.Ki2Parser;
import io.github.kifukit.syntax.KifLexer;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.NgfParser;
import io.github.kifukit.syntax.UgfParser;
import io.github.kifukit.syntax.UsiParser;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.ServerSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.TokenStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The strict start rules, and what the grammars must share with each other and with the tables. */
class ShogiGrammarsTest {
  private static boolean isStrict(Format format, String text) throws ReflectiveOperationException {
    TokenStream tokens =
        new CommonTokenStream(Grammars.ALL.get(format).stockLexer(CharStreams.fromString(text)));
    Parser parser =
        switch (format) {
          case KIF -> new KifParser(tokens);
          case KI2 -> new Ki2Parser(tokens);
          case CSA -> new CsaParser(tokens);
          case GIB -> new GibParser(tokens);
          case NGF -> new NgfParser(tokens);
          case UGF -> new UgfParser(tokens);
          default -> new UsiParser(tokens);
        };
    parser.removeErrorListeners();
    parser.getClass().getMethod("strictFile").invoke(parser);
    return parser.getNumberOfSyntaxErrors() == 0;
  }

  @ParameterizedTest
  @EnumSource(names = {"GIB", "NGF", "UGF"})
  void aServersFileIsStrictAndADamagedOneIsNot(Format format) throws ReflectiveOperationException {
    String text = ServerSamples.of(format);
    assertThat(isStrict(format, text)).isTrue();
    assertThat(isStrict(format, text.replaceFirst("STO|PMAC|GC,W1", "hello"))).isFalse();
    assertThat(isStrict(format, "<html>\n<h1>404</h1>")).isFalse();
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA", "USI"})
  void whatWeWriteIsStrictAndOtherTextIsNot(Format format) throws ReflectiveOperationException {
    for (int seed = 0; seed < 40; seed++) {
      String text = Kifu.toText(new RandomGames(seed).shogi(), format);
      assertWithMessage(text).that(isStrict(format, text)).isTrue();
    }
    for (String other :
        new String[] {
          "", "hello world", "<html>\n<h1>404</h1>", "<html><a href=\"https://example.com\">"
        }) {
      assertWithMessage(other).that(isStrict(format, other)).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KIF | 1 ７六歩(77) | 1 banana
          KIF | 1 ７六歩(77) | 1 ７六歩(7)
          KIF | 1 ７六歩打 | 1 ７六歩
          KIF | 1 投了 (0:03/0:00:03) | 1 投了 (-0:03/0:00:03)
          KI2 | ▲７六歩 | ▲banana
          KI2 | ▲７六歩 | ▲７六歩(7)
          KI2 | ▲７六歩 | ７六歩
          CSA | PI,+,+7776FU,T3 | PI,+,+7776FU,T-3
          CSA | PI,+,+7776FU | +7776FU
          USI | position startpos moves 7g7f | position startpos 7g7f
          """)
  void theStrictRuleTellsRightFromWrong(Format format, String right, String wrong)
      throws ReflectiveOperationException {
    assertThat(isStrict(format, right)).isTrue();
    assertThat(isStrict(format, wrong)).isFalse();
  }

  @Test
  void theLexerKnowsEveryEndingWord() throws ReflectiveOperationException {
    for (String word : EndingWords.KIF.spellings()) {
      assertWithMessage(word).that(isStrict(Format.KIF, "1 " + word)).isTrue();
    }
  }

  @Test
  void kifAndKi2NumberTheirTokensAlike() {
    assertThat(Ki2Lexer.VOCABULARY.getMaxTokenType())
        .isEqualTo(KifLexer.VOCABULARY.getMaxTokenType());
    for (int type = 1; type <= KifLexer.VOCABULARY.getMaxTokenType(); type++) {
      assertThat(Ki2Lexer.VOCABULARY.getSymbolicName(type))
          .isEqualTo(KifLexer.VOCABULARY.getSymbolicName(type));
    }
  }

  @Test
  void kifAndKi2HaveTheSameSharedRules() throws IOException {
    assertThat(sharedRules("Ki2").replace("(STRAY | NUMBER)", "STRAY"))
        .isEqualTo(sharedRules("Kif"));
  }

  private static String sharedRules(String name) throws IOException {
    String grammar = Files.readString(Path.of("grammars", name + "Parser.g4"));
    return grammar.substring(grammar.indexOf("// The rules from here on")).replaceAll(" +", " ");
  }
}
