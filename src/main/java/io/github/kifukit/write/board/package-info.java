/** Draws positions, as text and as SVG. */
@NullMarked
package io.github.kifukit.write.board;

import org.jspecify.annotations.NullMarked;
