/** Reads CSA. */
@NullMarked
package io.github.kifukit.internal.read.csa;

import org.jspecify.annotations.NullMarked;
