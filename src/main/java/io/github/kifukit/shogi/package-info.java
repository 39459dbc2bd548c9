/** The rules and the notation of shogi. */
@NullMarked
package io.github.kifukit.shogi;

import org.jspecify.annotations.NullMarked;
