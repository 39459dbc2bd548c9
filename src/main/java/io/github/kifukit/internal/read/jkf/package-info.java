/** Reads JKF, which is JSON and so needs no grammar of ours. */
@NullMarked
package io.github.kifukit.internal.read.jkf;

import org.jspecify.annotations.NullMarked;
