package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;

/** Gives up a rule at its first mistake. The readers explain it, so no record of it is kept. */
final class SilentBailing extends BailErrorStrategy {
  @Override
  public void reportMatch(Parser parser) {}

  @Override
  public void reportError(Parser parser, RecognitionException mistake) {}
}
