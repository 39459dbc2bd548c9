/** The {@code kifu} command: a thin front on the library. Not part of the API. */
@NullMarked
package io.github.kifukit.internal.cli;

import org.jspecify.annotations.NullMarked;
