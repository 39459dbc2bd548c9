/** Reads KI2. */
@NullMarked
package io.github.kifukit.read.ki2;

import org.jspecify.annotations.NullMarked;
