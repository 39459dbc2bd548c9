package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Node;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a line of a game first shows a {@link BoardPattern}. */
public final class Match {
  /**
   * The move that followed a match.
   *
   * @param move as the pattern sees it. In Go it is turned and coloured like the diagram, and its
   *     point counts from the diagram's top left. In shogi, the player who has the pattern's
   *     unmarked pieces is black.
   * @param player the side that made it in the game
   * @param isLater whether moves outside a Go diagram came before it
   */
  public record Reply(Move move, Color player, boolean isLater) {}

  private final int ply;
  private final Supplier<Node> node;
  private final Supplier<Optional<Reply>> reply;

  Match(int ply, Supplier<Node> node, Supplier<Optional<Reply>> reply) {
    this.ply = ply;
    this.node = node;
    this.reply = reply;
  }

  /** Returns how many moves had been played; 0 if the game starts with the pattern. */
  public int ply() {
    return ply;
  }

  /** Returns the node at which the pattern stands. */
  public Node node() {
    return node.get();
  }

  /** Returns the next move. For a Go diagram it is the next one inside the diagram. */
  public Optional<Reply> reply() {
    return reply.get();
  }

  @Override
  public String toString() {
    return "at move " + ply;
  }
}
