/** Reads SGF. */
@NullMarked
package io.github.kifukit.read.sgf;

import org.jspecify.annotations.NullMarked;
