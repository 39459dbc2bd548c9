package io.github.kifukit.engine;

import java.io.IOException;
import java.util.List;

/** An engine is missing, refused what it was asked, hung or died. */
public final class EngineException extends IOException {
  private static final long serialVersionUID = 1;

  EngineException(String problem, List<String> lastLines) {
    super(
        lastLines.isEmpty()
            ? problem
            : problem + "; its last lines: " + String.join(" | ", lastLines));
  }
}
