/** Writes SGF. */
@NullMarked
package io.github.kifukit.write.sgf;

import org.jspecify.annotations.NullMarked;
