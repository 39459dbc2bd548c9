package io.github.kifukit.write.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns all that a node holds into SGF properties, with nothing escaped yet. */
public final class SgfNode {
  private SgfNode() {}

  /** Returns all values of a node by id; the root's include the headers. */
  public static Map<String, List<String>> valuesById(GameRecord record, Node node) {
    List<Property> properties = new ArrayList<>();
    if (node == record.root()) {
      SgfRoot.addHeaders(record, null, properties);
    }
    addProperties(node, properties);
    Map<String, List<String>> all = new LinkedHashMap<>();
    for (Property property : properties) {
      all.computeIfAbsent(property.id(), unused -> new ArrayList<>()).addAll(property.values());
    }
    return all;
  }

  /** Adds the move first and the comment last. What SGF has no id for gets a private one. */
  static void addProperties(Node node, List<Property> all) {
    Move move = node.move().orElse(null);
    if (move != null && !isSpelledOut(node, move.color().letter())) {
      all.add(Property.of(move.color().letter(), valueOf(move)));
    }
    if (node.ending().isPresent()) {
      all.add(Property.of(SgfExtensions.ENDING, SgfExtensions.write(node.ending().get())));
    }
    all.addAll(node.properties());
    if (node.time().isPresent()
        && (node.properties().isEmpty() || !node.time().equals(node.clocks().used()))) {
      all.add(Property.of(SgfExtensions.TIME, String.valueOf(node.time().get().toMillis())));
    }
    if (node.evaluation().isPresent()) {
      all.add(Property.of(SgfExtensions.EVALUATION, node.evaluation().get().toString()));
    }
    if (!node.bookmarks().isEmpty()) {
      all.add(new Property(SgfExtensions.BOOKMARKS, node.bookmarks()));
    }
    Comment comment = node.comment().orElse(null);
    if (comment != null && comment.hasAnalysis()) {
      all.add(new Property(SgfExtensions.ANALYSIS, SgfExtensions.analysisLines(comment)));
    }
    if (comment != null && !isSpelledOut(node, "C")) {
      all.add(Property.of("C", comment.text()));
    }
  }

  /** A move or a comment that the file wrote in a way of its own is among the node's properties. */
  private static boolean isSpelledOut(Node node, String id) {
    return !Property.valuesOf(node.properties(), id).isEmpty();
  }

  private static String valueOf(Move move) {
    if (move instanceof GoMove go) {
      return go.point().map(Point::toString).orElse("");
    }
    return move instanceof ShogiMove shogi
        ? SgfExtensions.write(shogi)
        : ((PlainMove) move).value();
  }
}
