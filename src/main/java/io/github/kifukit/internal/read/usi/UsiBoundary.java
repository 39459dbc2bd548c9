package io.github.kifukit.internal.read.usi;

import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;
import org.antlr.v4.runtime.Token;

/** Each line of USI is a game, together with the comments above it. */
final class UsiBoundary extends Boundary {
  private boolean hasGame;

  @Override
  protected boolean startsNextGame(Glimpse line) {
    boolean isGame = line.type() != Token.EOF;
    if (hasGame) {
      hold(line);
      return isGame;
    }
    hasGame = isGame;
    return false;
  }
}
