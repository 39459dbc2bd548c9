/** Reads KI2. */
@NullMarked
package io.github.kifukit.internal.read.ki2;

import org.jspecify.annotations.NullMarked;
