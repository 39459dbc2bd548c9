package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Gives nodes their comments and labels, which stand among the same lines. */
final class Notes {
  private final Source text;
  private final Board board;
  private final Problems problems;
  private final IdentityHashMap<Node, List<String>> labels = new IdentityHashMap<>();

  Notes(Source text, Board board, Problems problems) {
    this.text = text;
    this.board = board;
    this.problems = problems;
  }

  /** Adds a line of a comment. It may look like a header or a move, so its text is taken whole. */
  void addLine(Node node, ParsedLine<UgfLine> line) {
    if (line.value() instanceof UgfLine.Label label) {
      board
          .moveAt(Color.BLACK, label.x(), label.y())
          .point()
          .ifPresentOrElse(
              point ->
                  labels
                      .computeIfAbsent(node, key -> new ArrayList<>())
                      .add(point + ":" + label.text()),
              () -> problems.skip(line.start(), "skipped a label that is off the board"));
    } else {
      board.game().comment(node, text.text(line.start(), line.end()));
    }
  }

  void finish() {
    labels.forEach(
        (node, values) -> {
          List<Property> properties = new ArrayList<>(node.properties());
          properties.add(new Property("LB", values));
          board.game().transcript().tree().properties(node, properties);
        });
  }
}
