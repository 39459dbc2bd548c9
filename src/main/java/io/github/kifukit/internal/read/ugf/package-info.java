/** Reads UGF and UGI, the formats of PandaNet. */
@NullMarked
package io.github.kifukit.internal.read.ugf;

import org.jspecify.annotations.NullMarked;
