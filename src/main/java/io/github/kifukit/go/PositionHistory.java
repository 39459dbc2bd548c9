package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The positions that a game has been through, by their keys, for the superko rules. */
final class PositionHistory {
  /** Odd numbers with mixed bits, which keep apart what is added to a key. */
  private static final long WHITE_TO_MOVE = 0x9E3779B97F4A7C15L;

  private static final long NEW_START = 0xD1B54A32D192ED03L;

  private record Checkpoint(int positions, long start) {}

  private final boolean countsTurn;
  private final Set<Long> seen = new HashSet<>();
  private final Deque<Long> inOrder = new ArrayDeque<>();
  private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();

  /** Is part of every entry, so that changing it hides all earlier ones. */
  private long start;

  PositionHistory(GoRules.Ko ko) {
    countsTurn = ko == GoRules.Ko.SITUATIONAL;
  }

  void add(long key, Color toMove) {
    Long entry = entry(key, toMove);
    if (seen.add(entry)) {
      inOrder.push(entry);
    }
  }

  boolean contains(long key, Color toMove) {
    return seen.contains(entry(key, toMove));
  }

  private long entry(long key, Color toMove) {
    return key + start + (countsTurn && toMove == Color.WHITE ? WHITE_TO_MOVE : 0);
  }

  /** Forgets the past, as is right once stones have been set up by hand. */
  void restart() {
    start += NEW_START;
  }

  void checkpoint() {
    checkpoints.push(new Checkpoint(inOrder.size(), start));
  }

  void undo() {
    Checkpoint checkpoint = checkpoints.pop();
    while (inOrder.size() > checkpoint.positions) {
      seen.remove(inOrder.pop());
    }
    start = checkpoint.start;
  }
}
