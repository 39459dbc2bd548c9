package io.github.kifukit.read.sgf;

import io.github.kifukit.driver.Children;
import io.github.kifukit.syntax.SgfParser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.tree.TerminalNode;

/** The generated parser, building the same trees of fewer objects. */
final class LeanParser extends SgfParser {
  LeanParser(TokenStream tokens) {
    super(tokens);
  }

  @Override
  public void enterRule(ParserRuleContext rule, int state, int index) {
    rule.children = new Children();
    super.enterRule(rule, state, index);
  }

  @Override
  public TerminalNode createTerminalNode(ParserRuleContext parent, Token token) {
    return token instanceof TerminalNode leaf ? leaf : super.createTerminalNode(parent, token);
  }
}
