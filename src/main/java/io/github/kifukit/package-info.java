/** The front door: start with {@link io.github.kifukit.Kifu}. */
@NullMarked
package io.github.kifukit;

import org.jspecify.annotations.NullMarked;
