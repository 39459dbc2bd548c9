package io.github.kifukit.write.sgf;

import io.jstach.jstache.JStache;

/** The start of the first line. */
@JStache(path = "sgf/sgf#headers")
record HeadersView(Iterable<Values.Value> values) {}
