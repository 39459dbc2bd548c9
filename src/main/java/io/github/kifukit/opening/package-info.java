/** Names the opening of a game, and each side's strategies and castles, from its moves. */
@NullMarked
package io.github.kifukit.opening;

import org.jspecify.annotations.NullMarked;
