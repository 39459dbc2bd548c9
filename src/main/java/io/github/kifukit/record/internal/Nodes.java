package io.github.kifukit.record.internal;

import io.github.kifukit.game.Move;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import org.jspecify.annotations.Nullable;

/**
 * What a node holds, for code that asks every node of a game. Java 17 really makes an Optional that
 * is sometimes empty, and those of the public methods make writing SGF 10 to 15% slower.
 */
public final class Nodes {
  /** The milliseconds of a node that has no time. */
  public static final long NO_TIME = -1;

  private static final RecordAccess RECORDS = RecordAccess.get();

  private Nodes() {}

  /** As {@link Node#move}. */
  public static @Nullable Move move(Node node) {
    return RECORDS.moveOf(node);
  }

  /** As {@link Node#shogiMove}. */
  public static @Nullable ShogiMove shogiMove(Node node) {
    return move(node) instanceof ShogiMove move ? move : null;
  }

  /** As {@link Node#time}. */
  public static long millis(Node node) {
    return RECORDS.millisOf(node);
  }
}
