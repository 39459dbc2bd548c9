package io.github.kifukit.internal.write.sgf;

import io.jstach.jstache.JStache;

/** The start of the first line. */
@JStache(path = "write/sgf/sgf#headers")
record HeadersView(Iterable<Values.Value> values) {}
