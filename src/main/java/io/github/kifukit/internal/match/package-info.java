/** The conditions of which shogi patterns and definitions of openings are made. */
@NullMarked
package io.github.kifukit.internal.match;

import org.jspecify.annotations.NullMarked;
