package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.syntax.SgfLexer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Runs a grammar as other tools do, with the stock runtime and the nested rule, and lists the
 * result.
 */
public final class GrammarOutline extends Outline {
  /** Stack for each open parenthesis of SGF, several times what a level takes. */
  private static final int STACK_PER_LEVEL = 1 << 10;

  private final Grammar<?> grammar;

  public GrammarOutline(Grammar<?> grammar, Source source) {
    super(source);
    this.grammar = grammar;
  }

  /** ANTLR counts only LF as a line break. */
  private Lexer lexer() {
    Lexer lexer = grammar.stockLexer(CharStreams.fromString(text().replaceAll("\r(?!\n)", "\n")));
    lexer.removeErrorListeners();
    return lexer;
  }

  @Override
  public void tokens(TokenVisitor visitor) {
    Lexer lexer = lexer();
    int[] lastMode = {0};
    lexer.setInterpreter(
        new LexerATNSimulator(lexer, lexer.getATN(), lexer.getInterpreter().decisionToDFA, null) {
          @Override
          public int match(CharStream input, int current) {
            lastMode[0] = current;
            return super.match(input, current);
          }
        });
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      visitor.visit(
          token.getLine(),
          token.getCharPositionInLine() + 1,
          lexer.getModeNames()[lastMode[0]],
          lexer.getVocabulary().getSymbolicName(token.getType()),
          token.getText());
    }
  }

  @Override
  public void tree(TreeVisitor visitor) {
    CommonTokenStream tokens = new CommonTokenStream(lexer());
    tokens.fill();
    int nesting = tokens.getTokenSource() instanceof SgfLexer ? sgfNesting(tokens) : 0;
    if (nesting - 1 > source.limits().nesting()) {
      throw source.mistake(Kind.NESTING_LIMIT, 0, Problems.tooDeep(source.limits()));
    }
    // The nested rule recurses, so it gets a thread with a stack to match.
    Executor deepThread =
        task ->
            new Thread(null, task, "kifukit-tree", (long) STACK_PER_LEVEL * (nesting + 1024))
                .start();
    Grammar.Tree tree =
        CompletableFuture.supplyAsync(() -> grammar.stockParse(tokens), deepThread).join();
    record Visit(ParseTree node, int depth) {}
    Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(tree.root(), 0)));
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      if (visit.node instanceof TerminalNode leaf) {
        int type = leaf.getSymbol().getType();
        String name = String.valueOf(tree.parser().getVocabulary().getSymbolicName(type));
        visitor.visit(
            visit.depth,
            name,
            type == Token.EOF || leaf.getSymbol().getTokenIndex() < 0 ? "" : leaf.getText(),
            leaf instanceof ErrorNode);
      } else if (visit.node instanceof ParserRuleContext rule) {
        visitor.visit(visit.depth, name(rule, tree.parser()), null, rule.exception != null);
        for (int i = rule.getChildCount() - 1; i >= 0; i--) {
          waiting.push(new Visit(rule.getChild(i), visit.depth + 1));
        }
      }
    }
  }

  private static int sgfNesting(CommonTokenStream tokens) {
    int depth = 0;
    int deepest = 0;
    for (Token token : tokens.getTokens()) {
      if (token.getType() == SgfLexer.OPEN) {
        deepest = Math.max(deepest, ++depth);
      } else if (token.getType() == SgfLexer.CLOSE && depth > 0) {
        depth--;
      }
    }
    return deepest;
  }

  /** Names a rule, and its alternative where that has a label: sheetLine:header. */
  private static String name(ParserRuleContext rule, Parser parser) {
    String name = parser.getRuleNames()[rule.getRuleIndex()];
    String context = rule.getClass().getSimpleName();
    String label =
        Character.toLowerCase(context.charAt(0))
            + context.substring(1, context.length() - "Context".length());
    return label.equals(name) ? name : name + ":" + label;
  }
}
