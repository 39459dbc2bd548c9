/** Writes USI positions. */
@NullMarked
package io.github.kifukit.write.usi;

import org.jspecify.annotations.NullMarked;
