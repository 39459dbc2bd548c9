/** Draws positions, as text and as SVG. Not part of the API. */
@JStacheConfig(
    type = JStacheType.STACHE,
    pathing = @JStachePath(prefix = "io/github/kifukit/write/board/", suffix = ".mustache"))
@NullMarked
package io.github.kifukit.write.board;

import io.jstach.jstache.JStacheConfig;
import io.jstach.jstache.JStachePath;
import io.jstach.jstache.JStacheType;
import org.jspecify.annotations.NullMarked;
