package io.github.kifukit.book;

import io.github.kifukit.game.Move;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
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

  /** The set-up of the {@link Origin} is the start of the whole book, and so no step. */
  static BookMove of(Node node, boolean isOrigin) {
    return new BookMove(
        node.move().orElse(null),
        isOrigin ? "" : Stones.spelled(node.properties()),
        node.ending().orElse(null));
  }
}
