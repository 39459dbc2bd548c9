package io.github.kifukit.write;

import io.github.kifukit.game.Move;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The properties that SGF has for a node, as plain text. */
public final class SgfProperties {
  private SgfProperties() {}

  /** Returns all properties of a node; the root's include the headers. */
  public static List<Property> of(GameRecord record, Node node) {
    List<Property> properties =
        node.parent().isEmpty()
            ? SgfRoot.properties(record)
            : new ArrayList<>(node.properties().size() + 2);
    Move move = node.move().orElse(null);
    // A move or a comment that is among the properties was written in a way of its own.
    if (move != null && Property.valuesOf(node.properties(), move.color().letter()).isEmpty()) {
      properties.add(Property.of(move.color().letter(), value(move)));
    }
    addOthers(node, properties);
    return properties;
  }

  private static String value(Move move) {
    if (move instanceof ShogiMove shogi) {
      return SgfExtensions.write(shogi);
    }
    return move.notation().substring("B[".length(), move.notation().length() - 1);
  }

  private static void addOthers(Node node, List<Property> properties) {
    node.ending()
        .ifPresent(
            ending ->
                properties.add(Property.of(SgfExtensions.ENDING, SgfExtensions.write(ending))));
    properties.addAll(node.properties());
    if (node.time().isPresent() && !node.time().equals(node.clocks().used())) {
      properties.add(Property.of(SgfExtensions.TIME, String.valueOf(node.time().get().toMillis())));
    }
    node.evaluation()
        .ifPresent(
            value -> properties.add(Property.of(SgfExtensions.EVALUATION, value.toString())));
    if (!node.bookmarks().isEmpty()) {
      properties.add(new Property(SgfExtensions.BOOKMARKS, node.bookmarks()));
    }
    Comment comment = node.comment().orElse(null);
    if (comment != null && comment.hasAnalysis()) {
      List<Comment.Line> lines = comment.lines();
      properties.add(
          new Property(
              SgfExtensions.ANALYSIS,
              IntStream.range(0, lines.size())
                  .filter(i -> lines.get(i).analysis())
                  .mapToObj(String::valueOf)
                  .toList()));
    }
    if (comment != null && Property.valuesOf(node.properties(), "C").isEmpty()) {
      properties.add(Property.of("C", comment.text()));
    }
  }
}
