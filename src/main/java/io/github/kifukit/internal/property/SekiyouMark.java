package io.github.kifukit.internal.property;

import io.github.kifukit.go.Point;
import io.github.kifukit.property.Shape;
import java.util.Optional;
import java.util.stream.Stream;

/** An item of Sekiyou's {@code MK}, which is a symbol and then a point: ☆pd. */
public record SekiyouMark(String symbol, Point point) {
  /** Reads an item, unless it does not end in a point. */
  public static Optional<SekiyouMark> parse(String item) {
    int split = Math.max(0, item.length() - 2);
    return Point.parse(item.substring(split))
        .map(point -> new SekiyouMark(item.substring(0, split), point));
  }

  /** Returns the shape that the symbol stands for. Any other symbol is a label. */
  Optional<Shape> shape() {
    return Stream.of(Shape.values()).filter(shape -> shape.symbol().equals(symbol)).findFirst();
  }
}
