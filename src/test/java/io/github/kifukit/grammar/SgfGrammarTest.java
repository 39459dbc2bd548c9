package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import io.github.kifukit.syntax.StrictSgfLexer;
import io.github.kifukit.syntax.StrictSgfParser;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The SGF grammar as other tools run it. */
class SgfGrammarTest {
  private static SgfParser parser(String text) {
    SgfParser parser =
        new SgfParser(new CommonTokenStream(new SgfLexer(CharStreams.fromString(text))));
    parser.removeErrorListeners();
    return parser;
  }

  @Test
  void everyMoveHasTheSameRule() {
    SgfParser parser = parser("(;B[aa]; C[x] W [] BL[1](;Black[a1])(;W[bb]))\n(;)");
    assertThat(
            Trees.findAllRuleNodes(parser.collection(), SgfParser.RULE_move).stream()
                .map(ParseTree::getText)
                .toList())
        .containsExactly("B[aa]", "W []", "Black[a1]", "W[bb]");
    assertThat(parser.getNumberOfSyntaxErrors()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "hello world", "(B[aa])", "(;B[aa]) bye", "(;(;B[aa]);B[bb])"})
  void theStrictRuleRefusesWhatTheTolerantOneTakes(String text) {
    SgfParser tolerant = parser(text);
    tolerant.collection();
    assertThat(tolerant.getNumberOfSyntaxErrors()).isEqualTo(0);
    StrictSgfParser strict =
        new StrictSgfParser(
            new CommonTokenStream(new StrictSgfLexer(CharStreams.fromString(text))));
    strict.removeErrorListeners();
    strict.strictFile();
    assertThat(strict.getNumberOfSyntaxErrors()).isGreaterThan(0);
  }
}
