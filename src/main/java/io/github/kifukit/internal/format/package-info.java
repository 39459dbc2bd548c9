/** One descriptor for each format, which ties its names to its reader and emitter. Not API. */
@NullMarked
package io.github.kifukit.internal.format;

import org.jspecify.annotations.NullMarked;
