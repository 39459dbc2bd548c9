/** Reads USI positions. */
@NullMarked
package io.github.kifukit.read.usi;

import org.jspecify.annotations.NullMarked;
