/** Reads the patterns that games are searched for. */
@NullMarked
package io.github.kifukit.internal.read.pattern;

import org.jspecify.annotations.NullMarked;
