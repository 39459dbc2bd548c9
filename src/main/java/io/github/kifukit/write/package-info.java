/**
 * Writes records. Templates hold the layout; their views hold escaping and column widths. Not part
 * of the API.
 */
@JStacheConfig(
    type = JStacheType.STACHE,
    pathing = @JStachePath(prefix = "io/github/kifukit/write/", suffix = ".mustache"))
@NullMarked
package io.github.kifukit.write;

import io.jstach.jstache.JStacheConfig;
import io.jstach.jstache.JStachePath;
import io.jstach.jstache.JStacheType;
import org.jspecify.annotations.NullMarked;
