/** Reads KIF. */
@NullMarked
package io.github.kifukit.read.kif;

import org.jspecify.annotations.NullMarked;
