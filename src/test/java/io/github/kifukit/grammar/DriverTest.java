package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.record.Node;
import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import io.github.kifukit.testing.ServerSamples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The tuned driver sees what the stock runtime sees. */
class DriverTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "JKF")
  void theCachingLexerGivesTheStockLexersTokensOnAnyUnicode(Format format) {
    Grammar<?> grammar = Grammars.ALL.get(format);
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      StringBuilder text = new StringBuilder();
      String clean =
          format.isWritable()
              ? Kifu.toText(new RandomGames(seed).shogi(), format)
              : ServerSamples.of(format);
      clean
          .codePoints()
          .forEach(
              c -> {
                int other =
                    random.nextInt(random.nextBoolean() ? 0xD800 : Character.MAX_CODE_POINT);
                text.appendCodePoint(
                    random.nextInt(15) == 0 && Character.getType(other) != Character.SURROGATE
                        ? other
                        : c);
              });
      List<String> tokens = new ArrayList<>();
      for (Parse<?> parse = grammar.open(new Characters(text.toString()));
          !parse.atEnd();
          parse.skip()) {
        tokens.add(describe(parse.next()));
      }
      assertThat(tokens)
          .isEqualTo(
              grammar.stockLexer(CharStreams.fromString(text.toString())).getAllTokens().stream()
                  .map(DriverTest::describe)
                  .toList());
    }
  }

  private static String describe(Token token) {
    return token.getType() + " " + token.getText();
  }

  @Test
  void theNestedRuleAndTheFlatOneGiveTheSameTree() {
    for (int seed = 0; seed < 100; seed++) {
      String text = Kifu.toText(new RandomGames(seed).go(), Format.SGF);
      List<Integer> nested = new ArrayList<>();
      addChildCounts(
          new SgfParser(new CommonTokenStream(new SgfLexer(CharStreams.fromString(text))))
              .collection()
              .gameTree(0),
          nested);
      assertThat(Records.sgf(text).nodes().map(Node::childCount).toList()).isEqualTo(nested);
    }
  }

  /** In pre-order, the numbers of children fix a tree's shape. */
  private static void addChildCounts(SgfParser.GameTreeContext tree, List<Integer> counts) {
    counts.addAll(Collections.nCopies(tree.node().size() - 1, 1));
    counts.add(tree.gameTree().size());
    tree.gameTree().forEach(variation -> addChildCounts(variation, counts));
  }
}
