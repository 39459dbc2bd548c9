package io.github.kifukit.internal.write.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.dialect.SgfEscaping;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Header;
import java.util.Iterator;
import java.util.List;

/** Lays headers and properties out as one value after another, each safe between brackets. */
final class Values {
  /** A further value of the property before it has an empty id. */
  record Value(String id, String text) {}

  private final boolean isUtf8;

  Values(String encoding) {
    isUtf8 = encoding.equals(UTF_8.name());
  }

  String escape(String id, String value) {
    return SgfEscaping.escape(id, value, !isUtf8);
  }

  /** Headers that follow each other with one id are one property. */
  Iterable<Value> ofHeaders(List<Header> headers) {
    return () ->
        new Iterator<>() {
          private int place;
          private String previous = "";

          @Override
          public boolean hasNext() {
            return place < headers.size();
          }

          @Override
          public Value next() {
            Header header = headers.get(place++);
            boolean isFurther = header.key().equals(previous);
            previous = header.key();
            return value(header.key(), header.value(), isFurther);
          }
        };
  }

  Iterable<Value> ofProperties(List<Property> properties) {
    return () ->
        new Iterator<>() {
          private int place;
          private int taken;

          @Override
          public boolean hasNext() {
            return place < properties.size();
          }

          @Override
          public Value next() {
            Property property = properties.get(place);
            int index = taken++;
            if (taken == property.values().size()) {
              place++;
              taken = 0;
            }
            return value(property.id(), property.values().get(index), index > 0);
          }
        };
  }

  /** Where the standard allows one value, each further one repeats the id, as it did when read. */
  private Value value(String id, String text, boolean isFurther) {
    return new Value(isFurther && !SgfProperties.takesOneValue(id) ? "" : id, escape(id, text));
  }
}
