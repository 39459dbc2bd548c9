package io.github.kifukit.internal.match;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a condition is tested on: the position at which a walk stands, and what led to it.
 *
 * <p>Each move also gives its changes as bits, so that a condition that has failed need not be
 * tested until something happens that concerns it.
 */
public final class Scene {
  public static final long ANY_CHANGE = -1;

  /** The change of a side getting a named formation. */
  public static final long NAMES = 1L << 63;

  static final long HANDS = 1L << 62;
  private static final int NEVER = Integer.MAX_VALUE;

  private @Nullable Walk walk;
  private final List<Set<String>> names = List.of(new HashSet<>(), new HashSet<>());
  private int firstCapture = NEVER;
  private int firstExchange = NEVER;

  /** Takes note of each node that a walk enters, in variations too, and returns what it changed. */
  public long follow(Walk walk) {
    this.walk = walk;
    ShogiMove move = walk.node().shogiMove().orElse(null);
    int shared = move == null ? ply() : ply() - 1;
    firstCapture = firstCapture > shared ? NEVER : firstCapture;
    firstExchange = firstExchange > shared ? NEVER : firstExchange;
    if (move == null) {
      return ANY_CHANGE;
    }
    long changes = changeOf(move.to()) | (move.isDrop() ? HANDS : changeOf(move.from().get()));
    Piece taken = walk.shogiPositionBefore().pieceAt(move.to()).orElse(null);
    if (taken == null) {
      return changes;
    }
    firstCapture = Math.min(firstCapture, ply());
    PieceType type = taken.type().unpromoted();
    if (type != PieceType.PAWN && type != PieceType.BISHOP) {
      firstExchange = Math.min(firstExchange, ply());
    }
    return changes | HANDS;
  }

  /** Some squares share a bit, which only costs a needless test. */
  static long changeOf(Square square) {
    return 1L << ((9 * square.rank() + square.file()) % 62);
  }

  /** Notes that a side has had a formation of that name or family. */
  public void name(Color side, String name) {
    names.get(side.ordinal()).add(name);
  }

  boolean hasHad(Color side, String name) {
    return names.get(side.ordinal()).contains(name);
  }

  int ply() {
    return requireNonNull(walk).ply();
  }

  boolean hasSeenCapture() {
    return firstCapture != NEVER;
  }

  boolean hasSeenExchange() {
    return firstExchange != NEVER;
  }

  public PositionView shogi() {
    return requireNonNull(walk).shogiPosition();
  }

  GoPositionView go() {
    return requireNonNull(walk).goPosition();
  }
}
