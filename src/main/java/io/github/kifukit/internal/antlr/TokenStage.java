package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.Token;

/** Hands a parser its tokens: those of the lexer, or what a reader has made of them. */
public interface TokenStage {
  /** Returns the next token, or one of type {@code EOF}. A {@link Scanner} must have made it. */
  Token next();
}
