/** Reads CSA. */
@NullMarked
package io.github.kifukit.read.csa;

import org.jspecify.annotations.NullMarked;
