/** Reads GIB, the format of Tygem. */
@NullMarked
package io.github.kifukit.read.gib;

import org.jspecify.annotations.NullMarked;
