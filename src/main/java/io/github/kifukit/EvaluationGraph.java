package io.github.kifukit;

import io.github.kifukit.internal.draw.GraphPicture;
import io.github.kifukit.record.GameRecord;
import java.util.Optional;

/** Draws a record's {@link GameRecord#evaluationCurve}. */
public final class EvaluationGraph {
  private EvaluationGraph() {}

  /**
   * Returns the graph as an SVG document, with black's advantage upwards and a dot on the worst
   * moves; empty if no position of the main line has been judged.
   */
  public static Optional<String> toSvg(GameRecord record) {
    return GraphPicture.draw(record);
  }
}
