package io.github.kifukit.engine;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A conversation with an engine that is ready to search. */
interface Protocol {
  /** Returns the name that the engine gives itself. */
  String name();

  /** Whether the engine plays a game that starts so. */
  boolean plays(Start start);

  /** Returns what the engine finds at a node, the best first and in black's view. */
  List<Analysis> search(GameRecord game, Node node) throws IOException;

  /** Returns the nodes from the root to a node. */
  static List<Node> lineTo(Node node) {
    Deque<Node> line = new ArrayDeque<>();
    for (Node at = node; at != null; at = at.parent().orElse(null)) {
      line.addFirst(at);
    }
    return List.copyOf(line);
  }
}
