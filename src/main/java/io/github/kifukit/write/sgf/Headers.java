package io.github.kifukit.write.sgf;

import io.github.kifukit.record.Header;
import io.github.kifukit.write.Passes;
import io.jstach.jstache.JStache;
import java.util.List;

/** The start of the first line: the values of the root that are about the whole game. */
@JStache(path = "sgf/headers")
final class Headers {
  private final List<Header> headers;
  private final SgfEscapes escapes;
  private int index = -1;

  /** Takes headers whose keys are ids. */
  Headers(List<Header> headers, SgfEscapes escapes) {
    this.headers = headers;
    this.escapes = escapes;
  }

  Iterable<Headers> values() {
    return Passes.over(this, () -> ++index < headers.size());
  }

  /** Only the first value of a property has its id before it. */
  String id() {
    String id = headers.get(index).key();
    return index > 0 && headers.get(index - 1).key().equals(id) ? "" : id;
  }

  String text() {
    return escapes.escape(headers.get(index).key(), headers.get(index).value());
  }
}
