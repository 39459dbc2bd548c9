/** Writes CSA. */
@NullMarked
package io.github.kifukit.write.csa;

import org.jspecify.annotations.NullMarked;
