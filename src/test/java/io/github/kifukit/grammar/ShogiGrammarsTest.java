package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.syntax.Ki2Lexer;
import io.github.kifukit.syntax.KifLexer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.junit.jupiter.api.Test;

/** What the grammars must share with each other and with the tables. */
class ShogiGrammarsTest {
  @Test
  void theLexerKnowsEveryEndingWord() {
    for (String word : EndingWords.KIF.spellings()) {
      KifLexer lexer = new KifLexer(CharStreams.fromString("1 " + word));
      assertWithMessage(word)
          .that(lexer.getAllTokens().stream().map(Token::getType).toList())
          .containsExactly(KifLexer.NUMBER, KifLexer.ENDING);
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

  static String sharedRules(String name) throws IOException {
    String grammar = Files.readString(Path.of("grammars", name + "Parser.g4"));
    return grammar.substring(grammar.indexOf("// The rules from here on")).replaceAll(" +", " ");
  }
}
