package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move as it stands in the file, in whatever game. What it means in Go is worked out once,
 * because the usual moves are shared.
 *
 * @param color the side that the id names
 * @param values one value, unless the file is faulty
 * @param stone the move in Go, if the first value is two letters
 * @param lines how many lines a square board needs for that stone
 */
record SgfMove(Color color, List<String> values, @Nullable GoMove stone, int lines) {
  static SgfMove of(Color color, List<String> values) {
    Point point = Point.parse(values.get(0)).orElse(null);
    return point == null
        ? new SgfMove(color, values, null, 0)
        : new SgfMove(
            color, values, GoMove.of(color, point), Math.max(point.column(), point.row()) + 1);
  }

  String value() {
    return values.get(0);
  }

  WrittenProperty asProperty(int offset) {
    return new WrittenProperty(color.letter(), values, offset);
  }
}
