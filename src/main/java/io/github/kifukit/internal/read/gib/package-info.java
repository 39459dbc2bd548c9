/** Reads GIB, the format of Tygem. */
@NullMarked
package io.github.kifukit.internal.read.gib;

import org.jspecify.annotations.NullMarked;
