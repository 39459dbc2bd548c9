/** Writes JKF, which is JSON and so needs no template. */
@NullMarked
package io.github.kifukit.internal.write.jkf;

import org.jspecify.annotations.NullMarked;
