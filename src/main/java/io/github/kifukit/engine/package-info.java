/** Has an engine search games: one that speaks USI for shogi, or KataGo for Go. */
@NullMarked
package io.github.kifukit.engine;

import org.jspecify.annotations.NullMarked;
