/** Reads the patterns that games are searched for. */
@NullMarked
package io.github.kifukit.read.pattern;

import org.jspecify.annotations.NullMarked;
