package io.github.kifukit.internal.read.server;

import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;

/** Finds the next game in a format whose games each open with one token, such as GIB's \HS. */
public class OpeningBoundary extends Boundary {
  private final int opening;
  private boolean hasOpened;

  public OpeningBoundary(int opening) {
    this.opening = opening;
  }

  @Override
  protected boolean startsNextGame(Glimpse line) {
    boolean isSecond = hasOpened && line.type() == opening;
    hasOpened |= line.type() == opening;
    return isSecond;
  }
}
