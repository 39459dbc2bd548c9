/** Reads KIF. */
@NullMarked
package io.github.kifukit.internal.read.kif;

import org.jspecify.annotations.NullMarked;
