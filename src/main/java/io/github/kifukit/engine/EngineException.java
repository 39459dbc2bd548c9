package io.github.kifukit.engine;

import java.io.IOException;

/** An engine is missing, refused what it was asked, hung or died. */
public final class EngineException extends IOException {
  private static final long serialVersionUID = 1;

  EngineException(String problem) {
    super(problem);
  }
}
