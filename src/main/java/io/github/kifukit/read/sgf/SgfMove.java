package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move as it stands in the file, in whatever game.
 *
 * @param color the side that the id names
 * @param values one value, unless the file is faulty
 * @param point what the first value names, if it is two letters
 */
record SgfMove(Color color, List<String> values, @Nullable Point point) {
  SgfMove(Color color, List<String> values) {
    this(color, values, Point.parse(values.get(0)).orElse(null));
  }

  String value() {
    return values.get(0);
  }

  Entry asProperty(int offset) {
    return new Entry(color.letter(), values, offset);
  }
}
