/** What all games share: two sides, and moves. */
@NullMarked
package io.github.kifukit.game;

import org.jspecify.annotations.NullMarked;
