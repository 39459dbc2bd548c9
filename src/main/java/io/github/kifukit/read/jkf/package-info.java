/** Reads JKF, which is JSON and so needs no grammar of ours. */
@NullMarked
package io.github.kifukit.read.jkf;

import org.jspecify.annotations.NullMarked;
