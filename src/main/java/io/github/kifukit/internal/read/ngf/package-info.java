/** Reads NGF, the format of WBaduk and Cyberoro. */
@NullMarked
package io.github.kifukit.internal.read.ngf;

import org.jspecify.annotations.NullMarked;
