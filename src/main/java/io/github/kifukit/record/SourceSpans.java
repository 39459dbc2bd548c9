package io.github.kifukit.record;

import java.util.Optional;

/**
 * Where the nodes and headers of one record were written. It knows the record's own objects, not
 * equal ones, so that two headers with the same text each have their place.
 */
public interface SourceSpans {
  /**
   * Returns the text of a node. In every format but SGF, the root's is the whole game. It is empty
   * for a node that the file only implies, such as the ending of a KI2 game that just stops.
   */
  Optional<Span> of(Node node);

  /** Returns the text that a header was read from. Several headers may share one. */
  Optional<Span> of(Header header);
}
