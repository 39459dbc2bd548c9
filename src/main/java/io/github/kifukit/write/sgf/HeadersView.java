package io.github.kifukit.write.sgf;

import io.github.kifukit.record.Header;
import io.github.kifukit.vocabulary.SgfProperties;
import io.jstach.jstache.JStache;
import java.util.Iterator;
import java.util.List;

/** The start of the first line. Headers that follow each other with one id are one property. */
@JStache(path = "sgf/sgf#headers")
record HeadersView(List<Header> headers, SgfEscapes escapes) {
  /** A further value of the property before it has an empty id. */
  record Value(String id, Header header, SgfEscapes escapes) {
    String text() {
      return escapes.escape(header.key(), header.value());
    }
  }

  Iterable<Value> values() {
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
            String id = header.key();
            boolean continues = id.equals(previous) && !SgfProperties.takesOneValue(id);
            previous = id;
            return new Value(continues ? "" : id, header, escapes);
          }
        };
  }
}
