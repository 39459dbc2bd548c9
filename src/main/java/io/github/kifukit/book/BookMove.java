package io.github.kifukit.book;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a node does to the game. Nodes that do the same after the same are one in a book.
 *
 * @param stones the set-up, in a form that is equal however it was listed
 * @param ending that of a line of shogi, or the result of another game
 */
record BookMove(@Nullable Move move, String stones, @Nullable Ending ending) {
  /** The step of a node that only has annotations. */
  static final BookMove NONE = new BookMove(null, "", null);

  /** The set-up of the {@code origin} is the start of the whole book, and so no step. */
  static BookMove of(Node node, Node origin) {
    return new BookMove(
        node.move().orElse(null), node == origin ? "" : stones(node), node.ending().orElse(null));
  }

  static String stones(Node node) {
    if (!Stones.hasSetup(node.properties())) {
      return "";
    }
    Set<String> stones = new TreeSet<>();
    for (Property property : node.properties()) {
      for (String value : Stones.isSetup(property) ? property.values() : List.<String>of()) {
        List<Point> points = Values.points(List.of(value));
        points.forEach(point -> stones.add(property.id() + point));
        if (points.isEmpty()) {
          stones.add(property.id() + value);
        }
      }
    }
    return String.join("]", stones);
  }
}
