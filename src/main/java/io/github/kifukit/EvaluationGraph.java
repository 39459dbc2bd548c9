package io.github.kifukit;

import io.github.kifukit.internal.draw.GraphPicture;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.draw.pixels.Pixels;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.util.Optional;

/** Draws a record's {@link GameRecord#evaluationCurve}. */
public final class EvaluationGraph {
  private EvaluationGraph() {}

  /**
   * Returns the graph as an SVG document, with black's advantage upwards and a dot on the worst
   * moves; empty if no position of the main line has been judged.
   */
  public static Optional<String> toSvg(GameRecord record) {
    return GraphPicture.draw(record).map(SafeXml::toString);
  }

  /**
   * Like {@link #toSvg}, as a {@link PictureFormat#PNG} file.
   *
   * @throws IOException if JSVG or a font is missing
   */
  public static Optional<byte[]> toPng(GameRecord record) throws IOException {
    Optional<String> svg = toSvg(record);
    return svg.isEmpty() ? Optional.empty() : Optional.of(Pixels.png(svg.get()));
  }
}
