/** Reads USI positions. */
@NullMarked
package io.github.kifukit.internal.read.usi;

import org.jspecify.annotations.NullMarked;
