package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import org.jspecify.annotations.Nullable;

/**
 * A shogi piece on a square.
 *
 * @param side its owner; null for either player, from whose side the square is then seen
 */
public record Placement(@Nullable Color side, Square square, PieceType type) {}
