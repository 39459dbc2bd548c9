package io.github.kifukit.syntax;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.NullMarked;

/**
 * What the generated parsers extend. The driver's tokens are their own leaves, and of them it
 * builds ANTLR's trees with a third of the objects. With any other tokens it is ANTLR's parser
 * unchanged.
 */
@NullMarked
abstract class LeanParser extends Parser {
  LeanParser(TokenStream tokens) {
    super(tokens);
  }

  @Override
  public Token consume() {
    Token token = _input.LT(1);
    if (!(token instanceof TerminalNode leaf)) {
      return super.consume();
    }
    if (_ctx.children == null) {
      _ctx.children = new Children(leaf);
    } else {
      _ctx.children.add(leaf);
    }
    leaf.setParent(_ctx);
    _input.consume();
    return token;
  }
}
